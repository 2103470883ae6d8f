// The layout of a frame, which Aseprite shares with TexturePacker, pixi and Phaser.
import { isObject, type Json, type JsonObject } from '../../foundation/model/json.js';
import type { SpriteClip, SpriteFrame } from './sprite-sheet.js';

export interface FrameEntry {
  readonly name: string;
  readonly entry: JsonObject;
}

/** The entries of `frames`, whether it is a hash or an array. */
export function frameEntries(frames: Json | undefined): FrameEntry[] {
  const pairs = frames && typeof frames === 'object' ? Object.entries(frames) : [];
  if (pairs.length === 0) throw new TypeError('The sprite sheet has no frames.');
  return pairs.map(([key, entry]) => {
    if (!isObject(entry)) throw new TypeError(`This JSON is not a sprite sheet: frame "${key}" is not an object.`);
    return { name: typeof entry.filename === 'string' ? entry.filename : key, entry };
  });
}

export function metaOf({ meta }: JsonObject): JsonObject {
  return isObject(meta) ? meta : {};
}

/** Reads the numbers of an entry's boxes. `owner` names the entry in an error. */
export function numbersOf(
  entry: JsonObject,
  owner: string,
): (field: string, key: string, min: number, fallback?: number) => number {
  return (field, key, min, fallback) => {
    const box = entry[field];
    const value = isObject(box) ? box[key] : fallback;
    if (typeof value === 'number' && Number.isFinite(value) && value >= min) return value;
    throw new TypeError(`${owner} has no valid "${field}.${key}".`);
  };
}

export function readFrame(
  { name, entry }: FrameEntry,
  { image }: JsonObject,
  scale = 1,
  defaultMilliseconds?: number,
): SpriteFrame {
  const { duration = defaultMilliseconds } = entry;
  if (typeof duration !== 'number' || !(duration > 0 && duration < Infinity)) {
    throw new RangeError(`Frame "${name}" has no duration: it must be a number above 0.`);
  }
  const read = numbersOf(entry, `Frame "${name}"`);
  const width = read('frame', 'w', 0);
  const height = read('frame', 'h', 0);
  const rotated = Boolean(entry.rotated);
  const size = { width: read('sourceSize', 'w', 0, width), height: read('sourceSize', 'h', 0, height) };
  const pivot = entry.anchor ? 'anchor' : 'pivot';

  // Inner padding makes `frame` larger than the drawing by the same margin on every side.
  const extraWidth = width - read('spriteSourceSize', 'w', 0, width);
  const extraHeight = height - read('spriteSourceSize', 'h', 0, height);
  const margin = extraWidth === extraHeight ? Math.max(0, extraWidth / 2) : 0;

  return {
    name,
    image: typeof image === 'string' ? image : '',
    duration: duration / 1000,
    rect: {
      x: read('frame', 'x', 0) + margin,
      y: read('frame', 'y', 0) + margin,
      width: (rotated ? height : width) - 2 * margin,
      height: (rotated ? width : height) - 2 * margin,
    },
    rotated,
    offset: { x: read('spriteSourceSize', 'x', -Infinity, 0), y: read('spriteSourceSize', 'y', -Infinity, 0) },
    size,
    pivot: { x: read(pivot, 'x', -Infinity, 0.5) * size.width, y: read(pivot, 'y', -Infinity, 1) * size.height },
    scale,
  };
}

export function makeClip(name: string, indexes: readonly number[], frames: readonly SpriteFrame[]): SpriteClip {
  return { name, frames: indexes, duration: frameTimes(indexes, frames).at(-1)! };
}

/** The second at which each of these frames starts, and then the one at which the last ends. */
export function frameTimes(indexes: readonly number[], frames: readonly SpriteFrame[]): number[] {
  // Whole nanoseconds add up with no float tail: three frames of 0.1 s last 0.3 s.
  let nanoseconds = 0;
  const ends = indexes.map((index) => (nanoseconds += Math.round((frames[index]?.duration ?? 0) * 1e9)) / 1e9);
  return [0, ...ends];
}
