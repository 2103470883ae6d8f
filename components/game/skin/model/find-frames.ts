import { say, type Wording } from '../../../core/model/message.js';
import type { SpriteFrame, SpriteSheet, SpriteSlice } from '../../../stage/model/sprite-sheet.js';

const MAX_LISTED_NAMES = 12;

const withoutExtension = (name: string): string => name.replace(/\.[a-z]\w*$/i, '');
const withoutFolder = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/**
 * The frames that a name stands for: one for a slice or a frame, and all of a clip's. Packers name a frame after its
 * file, so `heart` also finds `heart.png`, and `ui/heart.png` if nothing else has that name.
 */
export function findFrames({ frames, clips, slices }: SpriteSheet, name: string): SpriteFrame[] | undefined {
  const slice = slices?.find((each) => each.name === name);
  const frame =
    (slice && frameOfSlice(slice, frames)) ??
    frames.find((each) => each.name === name) ??
    frames.find((each) => withoutExtension(each.name) === name);
  if (frame) return [frame];
  const clip = clips.find((each) => each.name === name);
  if (clip) return clip.frames.map((index) => frames[index]!);
  const inFolder = frames.find((each) => withoutFolder(withoutExtension(each.name)) === name);
  return inFolder && [inFolder];
}

/** The message for a name that a sheet lacks. It lists the sheet's names, those that start like this one first. */
export function missingFrame({ frames, clips, slices = [] }: SpriteSheet, name: string): Wording {
  const known = new Set([...slices, ...clips.filter((clip) => clip.name !== 'default')].map((each) => each.name));
  for (const frame of frames) known.add(withoutExtension(frame.name));
  const start = name.slice(0, 3).toLowerCase();
  const isAlike = (each: string): number => Number(withoutFolder(each).toLowerCase().startsWith(start));
  const sorted = [...known].sort((a, b) => isAlike(b) - isAlike(a));
  const listed = sorted.slice(0, MAX_LISTED_NAMES).map((each) => `"${each}"`);
  const names = listed.join(', ') + (sorted.length > listed.length ? ', …' : '');
  return say('It has no frame, slice or clip "{name}". Add one to the sheet, or use one of these: {names}.', {
    name,
    names,
  });
}

/** A slice as a frame of its own. Only Aseprite has slices, and it never rotates a frame. */
function frameOfSlice({ name, keys }: SpriteSlice, frames: readonly SpriteFrame[]): SpriteFrame | undefined {
  // A key with an empty rectangle hides the slice from that frame on.
  const key = keys.find(({ frame, rect }) => frame in frames && rect.width > 0 && rect.height > 0);
  if (!key) return undefined;
  const frame = frames[key.frame]!;
  const { x, y, width, height } = key.rect;
  // The frame may be trimmed, so the picture holds only the part of the slice that overlaps the drawing.
  const left = Math.max(x, frame.offset.x);
  const top = Math.max(y, frame.offset.y);
  const right = Math.min(x + width, frame.offset.x + frame.rect.width);
  const bottom = Math.min(y + height, frame.offset.y + frame.rect.height);
  return {
    ...frame,
    name,
    rect: {
      x: frame.rect.x + left - frame.offset.x,
      y: frame.rect.y + top - frame.offset.y,
      width: Math.max(0, right - left),
      height: Math.max(0, bottom - top),
    },
    offset: { x: left - x, y: top - y },
    size: { width, height },
    borders: key.borders,
  };
}
