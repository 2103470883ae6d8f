// A sprite sheet together with its pictures, wherever its files came from.
import { isArray } from '../core/model/json.js';
import { fault, from, say, wordingOf, type Wording } from '../core/model/message.js';
import type { Size } from '../core/model/vector.js';
import { readSpriteSheet } from './model/read-sprite-sheet.js';
import { objectOf } from './model/sprite-sheet-fields.js';
import { metaOf } from './model/sprite-sheet-frames.js';
import type { SpriteSheet } from './model/sprite-sheet.js';
import type { SheetContents } from './sheet-text.js';

const MAX_PAGES = 256;

/** The name and the address of one file of a sheet. */
export interface SheetFile {
  readonly name: string;
  /** An absolute URL. A file from the user's disk has none. */
  readonly url?: string;
  /** The size that the file gives for its picture, if it does. */
  readonly pictureSize?: Size;
}

/** One file of a sheet. Only a multipack has several. */
export type SheetPage = SheetFile & SheetContents;

/** A sheet with its pictures. It has the name and the URL of its first page. */
export interface LoadedSheet extends SheetFile {
  readonly sheet: SpriteSheet;
  /** Each `image` of the frames, with the page that names it. */
  readonly images: ReadonlyMap<string, SheetFile>;
  /** The pictures that were found, by `image`. */
  readonly pictures: ReadonlyMap<string, HTMLImageElement>;
  /** Set if the frames have moved since the last export, whose pictures were therefore left behind. */
  readonly wasRepacked?: boolean;
}

/** The other pages that a page of a multipack names. */
export function relatedPages({ json }: SheetPage): string[] {
  const related = metaOf(objectOf(json)).related_multi_packs;
  return isArray(related) ? related.filter((name) => typeof name === 'string') : [];
}

export function checkPageCount(count: number, sheetName: string): void {
  if (count <= MAX_PAGES) return;
  throw fault(RangeError, from(sheetName, say('It has more than {limit} pages.', { limit: MAX_PAGES })));
}

/** Reads some pages as one sheet, which has no pictures yet. */
export function joinPages(pages: readonly SheetPage[]): LoadedSheet {
  const [{ name, url }] = pages as [SheetPage];
  // Each page is read alone first, so that an error names the right file. Its animations may need the other pages.
  const images = new Map(
    pages.flatMap(({ json, sheet, ...file }) => {
      const { frames } =
        sheet ?? readFile({ ...objectOf(json), animations: objectOf(json).animations && {} }, file.name);
      const { w: width, h: height } = objectOf(metaOf(objectOf(json)).size);
      const page =
        typeof width === 'number' && typeof height === 'number' ? { ...file, pictureSize: { width, height } } : file;
      return frames.map(({ image }) => [image, page] as const);
    }),
  );
  const contents = pages.map(({ json }) => json);
  const sheet = pages[0]!.sheet ?? readFile(contents, name);
  checkPageCount(images.size, name);
  return { sheet, name, url, images, pictures: new Map() };
}

/** Whether a picture is the only one of its page. Only then may it be named after the page's file. */
export function isOnlyImage({ images }: LoadedSheet, image: string): boolean {
  return [...images.values()].filter(({ name }) => name === images.get(image)?.name).length === 1;
}

/** The same sheet with the pictures that `find` gives for its images. */
export async function findPictures(
  loaded: LoadedSheet,
  find: (image: string, page: SheetFile) => Promise<HTMLImageElement | undefined>,
): Promise<LoadedSheet> {
  const found = await Promise.all(
    Array.from(loaded.images, async ([image, page]) => ({ image, picture: await find(image, page) })),
  );
  return { ...loaded, pictures: new Map(found.flatMap(({ image, picture }) => (picture ? [[image, picture]] : []))) };
}

/** Says which picture is missing, or too small for its frames. `describeMissing` can name a remedy of the caller's. */
export function pictureProblem(
  { sheet, images, pictures }: LoadedSheet,
  describeMissing = (name: string): Wording => say('its picture "{name}" cannot be loaded.', { name }),
): Wording | undefined {
  for (const [image, page] of images) {
    const picture = pictures.get(image);
    if (!picture) return from(page.name, describeMissing(image));
    const { naturalWidth: width, naturalHeight: height } = picture;
    const outside = sheet.frames.find(
      ({ rect, ...frame }) => frame.image === image && (rect.x + rect.width > width || rect.y + rect.height > height),
    );
    if (!outside) continue;
    const values = { name: outside.name, width, height };
    return from(page.name, say('Frame "{name}" lies outside the picture, which is {width} × {height}.', values));
  }
  return undefined;
}

function readFile(json: unknown, name: string): SpriteSheet {
  try {
    return readSpriteSheet(json);
  } catch (cause) {
    throw fault(Error, from(name, wordingOf(cause)), { cause });
  }
}
