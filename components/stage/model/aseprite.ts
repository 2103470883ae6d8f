import { isArray, isObject, type Json, type JsonObject } from '../../foundation/model/json.js';
import { isIndex } from '../../foundation/model/pointer.js';
import { frameEntries, makeClip, readFrame, type FrameEntry } from './sprite-sheet-frames.js';
import type { SpriteClip, SpriteFrame, SpriteSheet } from './sprite-sheet.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** Aseprite stores a tag's repeat count in 16 bits. */
const MAX_REPEAT = 65_535;

export function readAseprite(json: JsonObject): SpriteSheet {
  const meta = isObject(json.meta) ? json.meta : {};
  const image = typeof meta.image === 'string' ? meta.image : '';
  const entries = frameEntries(json.frames);
  const ordered = isArray(json.frames) ? entries : inFileOrder(entries);
  const frames = ordered.map((entry) => readFrame(entry, image, secondsOf(entry)));
  const tags = isArray(meta.frameTags) ? meta.frameTags : [];
  const clips = tags.map((tag, index) => readTag(tag, index, frames));
  return { frames, clips: clips.length > 0 ? clips : [makeClip('default', [...frames.keys()], frames)] };
}

/** Tags count frames in the file's order, but JavaScript lists integer keys first: "10" comes before "09". */
function inFileOrder(entries: FrameEntry[]): FrameEntry[] {
  if (!entries.some(({ name }) => isIndex(name))) return entries;
  if (entries.every(({ name }) => /^\d+$/.test(name))) return entries.sort((a, b) => Number(a.name) - Number(b.name));
  throw new TypeError('Only some frames are named by a number, so their order is lost. Export the JSON as an array.');
}

function secondsOf({ name, entry: { duration } }: FrameEntry): number {
  if (typeof duration === 'number' && Number.isFinite(duration) && duration > 0) return duration / 1000;
  throw new RangeError(`Frame "${name}" has no duration: it needs a number of milliseconds above 0.`);
}

function readTag(tag: Json, index: number, frames: readonly SpriteFrame[]): SpriteClip {
  if (!isObject(tag) || typeof tag.name !== 'string') throw new TypeError(`Tag ${index} has no name.`);
  const { name, from, to, direction = 'forward', repeat = 0 } = tag;
  const isFrame = (value: unknown): value is number => typeof value === 'number' && value in frames;
  if (!isFrame(from) || !isFrame(to) || from > to) {
    throw new RangeError(`Tag "${name}" runs from ${from} to ${to}, but the frames are 0 to ${frames.length - 1}.`);
  }
  if (typeof direction !== 'string' || !DIRECTIONS.includes(direction)) {
    throw new TypeError(`Tag "${name}" has the unknown direction "${direction}".`);
  }
  const passes = Number(repeat);
  if (!Number.isInteger(passes) || passes < 0 || passes > MAX_REPEAT) {
    throw new RangeError(`Tag "${name}" cannot repeat "${repeat}" times.`);
  }

  const pass = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  if (direction.endsWith('reverse')) pass.reverse();
  if (!direction.startsWith('pingpong')) return makeClip(name, Array(Math.max(passes, 1)).fill(pass).flat(), frames);
  if (from === to) return makeClip(name, pass, frames);

  // A ping-pong shows the frame at which it turns only once.
  const out = pass.slice(1);
  const back = pass.slice(0, -1).reverse();
  if (passes === 0) return { ...makeClip(name, [...pass, ...back.slice(0, -1)], frames), closingFrame: pass[0] };
  const laterPasses = Array.from({ length: passes - 1 }, (_, turn) => (turn % 2 === 0 ? back : out));
  return makeClip(name, [pass, ...laterPasses].flat(), frames);
}
