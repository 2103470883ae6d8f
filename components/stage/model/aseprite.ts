import { isArray, isObject, type Json, type JsonObject } from '../../foundation/model/json.js';
import { unusedName } from '../../foundation/model/unused-name.js';
import { frameEntries, makeClip, metaOf, numbersOf, readFrame, type FrameEntry } from './sprite-sheet-frames.js';
import type { SpriteClip, SpriteFrame, SpriteSheet, SpriteSlice } from './sprite-sheet.js';

const DIRECTIONS: readonly unknown[] = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** Aseprite stores a tag's repeat count in 16 bits. */
const MAX_REPEAT = 65_535;

/** A file that names neither its program nor any tags is told by its durations, which packers do not write. */
export function isAseprite(json: JsonObject): boolean {
  const { app = '', frameTags } = metaOf(json);
  if (!json.frames || json.animations) return false;
  if (frameTags || /sprite\./.test(`${app}`)) return true;
  return !app && frameEntries(json.frames).some(({ entry }) => 'duration' in entry);
}

export function readAseprite(json: JsonObject): SpriteSheet {
  const meta = metaOf(json);
  const entries = frameEntries(json.frames);
  const slices = isArray(meta.slices) ? meta.slices.map(readSlice) : [];
  const pivots = slices.find(({ keys }) => keys.some(({ pivot }) => pivot))?.keys;
  const frames = (isArray(json.frames) ? entries : inFileOrder(entries)).map((entry, index) => {
    const frame = readFrame(entry, meta);
    return { ...frame, pivot: (pivots?.findLast((key) => key.frame <= index) ?? pivots?.[0])?.pivot ?? frame.pivot };
  });
  const tags = isArray(meta.frameTags) ? meta.frameTags : [];
  const clips = withOwnNames(tags.map((tag, index) => readTag(tag, index, frames)));
  if (clips.length === 0) clips.push(makeClip('default', [...frames.keys()], frames));
  return { frames, clips, ...(slices.length > 0 && { slices }) };
}

/** Aseprite lets tags share a name. The second "run" becomes "run 2", so that a state can play it. */
function withOwnNames(clips: readonly SpriteClip[]): SpriteClip[] {
  const taken = new Set(clips.map(({ name }) => name));
  return clips.map((clip) => {
    const name = clips.find(({ name }) => name === clip.name) === clip ? clip.name : unusedName(clip.name, taken);
    taken.add(name);
    return { ...clip, name };
  });
}

function readSlice(slice: Json, index: number): SpriteSlice {
  if (!isObject(slice) || !isArray(slice.keys)) throw new TypeError(`Slice ${index} has no keys.`);
  const name = `${slice.name}`;
  const keys = slice.keys.filter(isObject).map((key) => {
    const read = numbersOf(key, `Slice "${name}"`);
    const [x, y] = [read('bounds', 'x', -Infinity), read('bounds', 'y', -Infinity)];
    return {
      frame: Number(key.frame) || 0,
      rect: { x, y, width: read('bounds', 'w', 0), height: read('bounds', 'h', 0) },
      ...(isObject(key.pivot) && {
        pivot: { x: x + read('pivot', 'x', -Infinity), y: y + read('pivot', 'y', -Infinity) },
      }),
    };
  });
  return { name, keys };
}

/** Tags count frames in the file's order, but JavaScript lists integer keys first: "10" comes before "09". */
function inFileOrder(entries: FrameEntry[]): FrameEntry[] {
  const numbered = entries.filter(({ name }) => /^\d+$/.test(name));
  if (numbered.length === 0) return entries;
  if (numbered.length === entries.length) return entries.sort((a, b) => Number(a.name) - Number(b.name));
  throw new TypeError('The frames named by a number have lost their order. Export the JSON as an array.');
}

function readTag(tag: Json, index: number, frames: readonly SpriteFrame[]): SpriteClip {
  if (!isObject(tag) || typeof tag.name !== 'string') throw new TypeError(`Tag ${index} has no name.`);
  const { name, from, to, direction = 'forward', repeat = 0 } = tag;
  const isFrame = (value: unknown): value is number => typeof value === 'number' && value in frames;
  if (!isFrame(from) || !isFrame(to) || from > to) {
    throw new RangeError(`Tag "${name}" runs from ${from} to ${to}, but the frames are 0 to ${frames.length - 1}.`);
  }
  if (!DIRECTIONS.includes(direction)) {
    throw new TypeError(`Tag "${name}" has the unknown direction "${direction}".`);
  }
  const passes = Number(repeat);
  if (!Number.isInteger(passes) || passes < 0 || passes > MAX_REPEAT) {
    throw new RangeError(`Tag "${name}" cannot repeat "${repeat}" times.`);
  }

  const pass = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  if (direction === 'reverse' || direction === 'pingpong_reverse') pass.reverse();
  if (direction === 'forward' || direction === 'reverse')
    return makeClip(name, Array(Math.max(passes, 1)).fill(pass).flat(), frames);
  if (from === to) return makeClip(name, pass, frames);

  // A ping-pong shows the frame at which it turns only once.
  const out = pass.slice(1);
  const back = pass.slice(0, -1).reverse();
  if (passes === 0) return { ...makeClip(name, [...pass, ...back.slice(0, -1)], frames), closingFrame: pass[0] };
  const laterPasses = Array.from({ length: passes - 1 }, (_, turn) => (turn % 2 === 0 ? back : out));
  return makeClip(name, [pass, ...laterPasses].flat(), frames);
}
