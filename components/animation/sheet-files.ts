// Reads a sprite sheet and finds its picture, from a URL or among a user's files.
import { fileNameOf, loadJson } from '../document/load-json.js';
import type { Json } from '../foundation/model/json.js';
import { messageOf } from '../foundation/model/message.js';
import { loadImage } from '../stage/load-image.js';
import { pictureNames, pictureUrls } from '../stage/model/sprite-sheet-picture.js';
import { readSpriteSheet, type SpriteSheet } from '../stage/model/sprite-sheet.js';

export interface SheetArt {
  readonly sheet: SpriteSheet;
  /** The name of the JSON file. */
  readonly name: string;
  /** Absolute. A user's file has none. */
  readonly url?: string;
  readonly picture?: HTMLImageElement;
}

export async function fetchSheet(address: string, signal: AbortSignal): Promise<SheetArt> {
  const name = fileNameOf(address);
  const sheet = readNamed(await loadJson(address, signal), name);
  const url = new URL(address, document.baseURI).href;
  for (const candidate of pictureUrls(imageOf(sheet), url)) {
    signal.throwIfAborted();
    const picture = await loadImage(candidate).catch(() => undefined);
    if (picture) return { sheet, name, url, picture };
  }
  return { sheet, name, url };
}

export function sheetFromFile(json: Json, { name }: File): SheetArt {
  return { sheet: readNamed(json, name), name };
}

export function isPicture({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.(png|webp|gif|jpe?g|avif|bmp)$/i.test(name);
}

/** Gives a sheet the picture that it names, or the only one on offer. With neither, it is returned as it is. */
export async function withPicture(art: SheetArt, files: readonly File[]): Promise<SheetArt> {
  const named = pictureNames(imageOf(art.sheet), art.name).flatMap((name) =>
    files.filter((file) => file.name.toLowerCase() === name.toLowerCase()),
  );
  const file = named[0] ?? (files.length === 1 ? files[0] : undefined);
  if (!file) return art;
  const url = URL.createObjectURL(file);
  try {
    return { ...art, picture: await loadImage(url) };
  } catch (cause) {
    throw new Error(`${file.name}: It is not a picture that this browser can read.`, { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** What is wrong with a sheet's picture, if anything. */
export function pictureProblem({ sheet, name, picture }: SheetArt): string | undefined {
  if (!picture) {
    const names = pictureNames(imageOf(sheet).replace(/^data:.*/s, ''), name).join(' or ');
    return `${name}: Its picture, ${names}, was not found. Choose it, or drop it here.`;
  }
  const { naturalWidth: width, naturalHeight: height } = picture;
  const outside = sheet.frames.find(({ rect }) => rect.x + rect.width > width || rect.y + rect.height > height);
  return outside && `${name}: Frame "${outside.name}" lies outside the picture, which is ${width} × ${height}.`;
}

function imageOf(sheet: SpriteSheet): string {
  return sheet.frames[0]?.image ?? '';
}

function readNamed(json: Json, name: string): SpriteSheet {
  try {
    return readSpriteSheet(json);
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}
