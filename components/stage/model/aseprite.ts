import { isObject, type JsonObject } from '../../core/model/json.js';
import { fault, inBrief, say } from '../../core/model/message.js';
import {
  bordersAround,
  checkedNumber,
  invalid,
  numbersOf,
  objectsIn,
  textOf,
  writtenNumber,
} from './sprite-sheet-fields.js';
import { frameEntries, makeClip, metaOf, readFrame, type FrameEntry } from './sprite-sheet-frames.js';
import type { SpriteClip, SpriteFrame, SpriteSheet, SpriteSlice } from './sprite-sheet.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** The most frames that all tags together may play. A few bytes of `repeat` could otherwise ask for gigabytes. */
const MAX_PLAYED_FRAMES = 100_000;

/** A file that names neither its program nor any tags is recognised by its durations, which packers do not write. */
export function isAseprite(json: JsonObject): boolean {
  const { app, frameTags } = metaOf(json);
  if (!json.frames || json.animations) return false;
  if (frameTags || textOf(app).includes('sprite.')) return true;
  return !app && frameEntries(json.frames).some(({ entry }) => 'duration' in entry);
}

export function readAseprite(json: JsonObject): SpriteSheet {
  const meta = metaOf(json);
  const entries = frameEntries(json.frames);
  const slices = objectsIn(meta.slices).map(readSlice);
  const pivots = slices.find(({ keys }) => keys.some(({ pivot }) => pivot))?.keys;
  const frames = (Array.isArray(json.frames) ? entries : inFileOrder(entries)).map((entry, index) => {
    const frame = readFrame(entry, meta);
    return { ...frame, pivot: (pivots?.findLast((key) => key.frame <= index) ?? pivots?.[0])?.pivot ?? frame.pivot };
  });
  const clips = readTags(objectsIn(meta.frameTags), frames);
  return { frames, clips, ...(slices.length > 0 && { slices }) };
}

function readSlice(slice: JsonObject): SpriteSlice {
  const name = textOf(slice.name);
  const keys = objectsIn(slice.keys).map((key) => {
    const owner = say('Slice "{name}"', { name });
    const read = numbersOf(key, owner);
    const x = read('bounds', 'x');
    const y = read('bounds', 'y');
    const rect = { x, y, width: read('bounds', 'w'), height: read('bounds', 'h') };
    return {
      frame: checkedNumber(owner, 'frame', key.frame ?? 0, 0),
      rect,
      ...(isObject(key.center) && { borders: bordersAround(read, 'center', rect) }),
      ...(isObject(key.pivot) && { pivot: { x: x + read('pivot', 'x'), y: y + read('pivot', 'y') } }),
    };
  });
  return { name, keys };
}

/** Tags count frames in the file's order, but JavaScript lists integer keys first: "10" comes before "09". */
function inFileOrder(entries: FrameEntry[]): FrameEntry[] {
  const numbered = entries.filter(({ name }) => /^\d+$/.test(name));
  if (numbered.length === 0) return entries;
  if (numbered.length === entries.length) return entries.sort((a, b) => Number(a.name) - Number(b.name));
  throw new TypeError('Frames named by a number have no order. Export an array.');
}

function readTags(tags: readonly JsonObject[], frames: readonly SpriteFrame[]): SpriteClip[] {
  const names = new Set(tags.map(({ name }) => name));
  const counts = new Map<string, number>();
  let room = MAX_PLAYED_FRAMES;
  return tags.map((tag) => {
    const name = textOf(tag.name);
    const clip = readTag(tag, name, frames, room);
    room -= clip.frames.length;
    // Aseprite lets tags share a name. The second "run" becomes "run 2", so that a state can play it.
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && names.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    return count > 1 ? { ...clip, name: `${name} ${count}` } : clip;
  });
}

function readTag(tag: JsonObject, name: string, frames: readonly SpriteFrame[], room: number): SpriteClip {
  const owner = say('Tag "{name}"', { name });
  const { from, to, direction = 'forward', repeat = 0 } = tag;
  const isFrame = (value: unknown): value is number => typeof value === 'number' && value in frames;
  if (!isFrame(from) || !isFrame(to) || from > to) {
    const values = { owner, from: inBrief(from), to: inBrief(to), last: frames.length - 1 };
    throw fault(RangeError, say('{+owner} runs from {+from} to {+to}, but the frames are 0 to {last}.', values));
  }
  const way = textOf(direction);
  if (!DIRECTIONS.includes(way)) throw invalid(owner, 'direction', direction);
  const passes = writtenNumber(repeat);
  if (!(passes >= 0 && passes % 1 === 0)) throw invalid(owner, 'repeat', repeat);

  // A ping-pong shows the frame at which it turns only once, so it comes round after twice its steps.
  const steps = to - from;
  const bounces = way.includes('pingpong');
  const period = bounces ? 2 * steps || 1 : steps + 1;
  const length = passes === 0 ? period : bounces ? passes * steps + 1 : passes * period;
  if (length > room) throw fault(RangeError, say('{+owner} takes the sheet past 100,000 frames.', { owner }));
  const order = Array.from({ length }, (_, place) => {
    const step = place % period;
    const distance = step > steps ? period - step : step;
    return way.includes('reverse') ? to - distance : from + distance;
  });
  const closes = bounces && passes === 0 && steps > 0;
  return { ...makeClip(name, order, frames), ...(closes && { closingFrame: order[0] }) };
}
