// Frames by name from a sheet at a URL. Sprites and coins load this lazily, since plain pictures need no sheet reader.
import { fault, from, say } from '../../core/model/message.js';
import { fetchSheet } from '../../stage/fetch-sheet.js';
import { pictureProblem, type LoadedSheet } from '../../stage/loaded-sheet.js';
import type { SpriteFrame } from '../../stage/model/sprite-sheet.js';
import type { PictureFrame } from './frame-picture.js';
import { findFrames, missingFrame } from './model/find-frames.js';
import type { SheetAddress } from './model/sprite-address.js';

export type SheetFrame = Omit<SpriteFrame, 'image'> & PictureFrame;

const MAX_KEPT_SHEETS = 16;
/** Each frame gets a canvas of its size, and phones refuse a larger one. */
const MAX_SIDE = 4096;

/** By absolute URL, with the one that was used last at the end. */
const sheets = new Map<string, Promise<LoadedSheet>>();

/** A sheet with all its pictures. Everything that shows it shares one fetch. After a failure the next call tries again. */
export function sharedSheet(address: string): Promise<LoadedSheet> {
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI).href : address;
  let loading = sheets.get(url);
  if (!loading) {
    loading = fetchSheet(address).then((loaded) => {
      const problem = pictureProblem(loaded);
      if (problem) throw fault(Error, problem);
      return loaded;
    });
    loading.catch(() => sheets.delete(url));
  }
  sheets.delete(url);
  sheets.set(url, loading);
  if (sheets.size > MAX_KEPT_SHEETS) sheets.delete(sheets.keys().next().value!);
  return loading;
}

export function withPicture({ name, pictures }: LoadedSheet, frame: SpriteFrame): SheetFrame {
  if (Math.max(frame.size.width, frame.size.height) > MAX_SIDE) {
    const values = { name: frame.name, limit: MAX_SIDE };
    throw fault(
      RangeError,
      from(name, say('"{name}" is more than {limit} pixels wide or high. Make it smaller.', values)),
    );
  }
  return { ...frame, image: pictures.get(frame.image)! };
}

export async function loadFrames({ url, name }: SheetAddress): Promise<SheetFrame[]> {
  const loaded = await sharedSheet(url);
  const { sheet } = loaded;
  const frames = name
    ? (findFrames(sheet, name) ?? findFrames(sheet, unescaped(name)))
    : sheet.clips[0]!.frames.map((index) => sheet.frames[index]!);
  if (!frames) throw fault(RangeError, from(loaded.name, missingFrame(sheet, name)));
  return frames.map((frame) => withPicture(loaded, frame));
}

/** `new URL()` escapes the spaces and the Hangul in a name. Unlike `decodeURIComponent`, this takes a bare "%". */
function unescaped(name: string): string {
  return new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name')!;
}
