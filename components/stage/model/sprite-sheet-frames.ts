// The layout of a frame, which Aseprite shares with TexturePacker, pixi and Phaser.
import { say, type Wording } from '../../core/model/message.js';
import { isObject, type JsonObject } from '../../core/model/json.js';
import { bordersAround, checkedNumber, LEAST, numbersOf, objectOf, textOf } from './sprite-sheet-fields.js';
import type { SpriteBorders, SpriteClip, SpriteFrame } from './sprite-sheet.js';

/** How long a frame shows if its file does not say. */
export const DEFAULT_SECONDS = 0.1;

/** The most frames that a sheet may have or play. A few bytes of a file could otherwise ask for gigabytes. */
export const MAX_FRAMES = 100_000;

export interface FrameEntry {
  readonly name: string;
  readonly entry: JsonObject;
}

/** The entries of `frames`, whether it is a hash or an array. */
export function frameEntries(frames: unknown): FrameEntry[] {
  const pairs = Object.entries(Array.isArray(frames) ? frames : objectOf(frames));
  if (pairs.length === 0) throw new TypeError('This JSON is not a sprite sheet: it has no "frames".');
  return pairs.map(([key, value]) => {
    const entry = objectOf(value);
    return { name: textOf(entry.filename) || key, entry };
  });
}

export function metaOf({ meta }: JsonObject): JsonObject {
  return objectOf(meta);
}

export function readFrame(
  { name, entry }: FrameEntry,
  { image }: JsonObject,
  scale = 1,
  defaultMilliseconds?: number,
): SpriteFrame {
  const owner = say('Frame "{name}"', { name });
  const read = numbersOf(entry, owner);
  const width = read('frame', 'w');
  const height = read('frame', 'h');
  const rotated = Boolean(entry.rotated);
  const pivot = entry.anchor ? 'anchor' : 'pivot';

  // Inner padding makes `frame` larger than the drawing by the same margin on every side.
  const extraWidth = width - read('spriteSourceSize', 'w', width);
  const extraHeight = height - read('spriteSourceSize', 'h', height);
  const margin = extraWidth === extraHeight && extraWidth > 0 ? extraWidth / 2 : 0;
  // As in pixi and Phaser, a frame that says it is not trimmed fills its box, whatever its other fields say.
  const trimming = entry.trimmed === false ? numbersOf({}, owner) : read;
  const size = {
    width: trimming('sourceSize', 'w', width - 2 * margin),
    height: trimming('sourceSize', 'h', height - 2 * margin),
  };

  return {
    name,
    image: textOf(image),
    duration: checkedNumber(owner, 'duration', entry.duration ?? defaultMilliseconds, LEAST) / 1000,
    rect: {
      x: read('frame', 'x') + margin,
      y: read('frame', 'y') + margin,
      width: (rotated ? height : width) - 2 * margin,
      height: (rotated ? width : height) - 2 * margin,
    },
    rotated,
    offset: { x: trimming('spriteSourceSize', 'x', 0), y: trimming('spriteSourceSize', 'y', 0) },
    size,
    pivot: { x: read(pivot, 'x', 0.5) * size.width, y: read(pivot, 'y', 1) * size.height },
    scale,
    // TexturePacker writes a 9-patch as `scale9Borders` for Phaser, and as `borders` for pixi.
    ...(isObject(entry.scale9Borders) && { borders: bordersAround(read, 'scale9Borders', size) }),
    ...(isObject(entry.borders) && { borders: readBorders(entry.borders, owner) }),
  };
}

function readBorders(borders: JsonObject, owner: Wording): SpriteBorders {
  const side = (name: string): number => checkedNumber(owner, `borders.${name}`, borders[name] ?? 0, 0);
  return { left: side('left'), top: side('top'), right: side('right'), bottom: side('bottom') };
}

export function makeClip(name: string, indexes: readonly number[], frames: readonly SpriteFrame[]): SpriteClip {
  return { name, frames: indexes, duration: frameTimes(indexes, frames).at(-1)! };
}

/** The second at which each of these frames starts, and then the one at which the last ends. */
export function frameTimes(indexes: readonly number[], frames: readonly SpriteFrame[]): number[] {
  // Whole nanoseconds add up with no float tail: three frames of 0.1 s last 0.3 s.
  let nanoseconds = 0;
  const ends = indexes.map((index) => (nanoseconds += Math.round(frames[index]!.duration * 1e9)) / 1e9);
  return [0, ...ends];
}
