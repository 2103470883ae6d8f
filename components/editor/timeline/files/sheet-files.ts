// Reads a sprite sheet with all its pages and finds its pictures, from a URL or among a user's files.
import { fileNameOf, loadJson } from '../../../core/load/load-json.js';
import { isArray, type Json } from '../../../core/model/json.js';
import { messageOf } from '../../../core/model/message.js';
import { loadImage } from '../../../stage/load-image.js';
import { objectOf } from '../../../stage/model/sprite-sheet-fields.js';
import { metaOf } from '../../../stage/model/sprite-sheet-frames.js';
import { pictureNames, pictureUrls } from '../../../stage/model/sprite-sheet-picture.js';
import { readSpriteSheet, type SpriteSheet } from '../../../stage/model/sprite-sheet.js';

const MAX_PAGES = 256;

/** One JSON file of a sheet. */
export interface Page {
  readonly json: Json;
  readonly name: string;
  /** Absolute. A user's file has none. */
  readonly url?: string;
}

/** A sheet, under the name and the URL of its first page. */
export interface SheetArt extends Omit<Page, 'json'> {
  readonly sheet: SpriteSheet;
  /** Each `image` of the frames, with the page that names it. */
  readonly images: ReadonlyMap<string, Omit<Page, 'json'>>;
  /** Those of them that were found. */
  readonly pictures: ReadonlyMap<string, HTMLImageElement>;
}

export async function fetchSheet(address: string, signal: AbortSignal): Promise<SheetArt> {
  const json = await loadJson(address, signal);
  const first = { json, name: fileNameOf(address), url: new URL(address, document.baseURI).href };
  // The pages of a multipack name each other, and each is loaded once, whatever its query.
  const pages = new Map([[first.url.split(/[?#]/)[0]!, first]]);
  for (const page of pages.values()) {
    for (const related of relatedTo(page)) {
      const url = URL.canParse(related, page.url) ? new URL(related, page.url).href : related;
      if (pages.has(url)) continue;
      if (pages.size === MAX_PAGES) throw new RangeError(`${first.name}: It has more than ${MAX_PAGES} pages.`);
      const json = await loadJson(url, signal).catch((cause) => {
        throw new Error(`${page.name}: Its page ${related} is missing. ${messageOf(cause)}`, { cause });
      });
      pages.set(url, { json, name: fileNameOf(url), url });
    }
  }
  const art = artOf([...pages.values()]);
  return findingPictures(art, async (image, page) => {
    for (const candidate of pictureUrls(image, page.url!, isOnlyImage(art, image))) {
      signal.throwIfAborted();
      const picture = await loadImage(candidate).catch(() => undefined);
      if (picture) return picture;
    }
  });
}

/** Joins a user's files, which must be the pages of one sheet. The one called `first` leads, if it is among them. */
export function sheetFromFiles(files: readonly Page[], first?: string): SheetArt {
  const pages = files.toSorted(
    (a, b) =>
      Number(b.name === first) - Number(a.name === first) || a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  const joined = new Set(pages.slice(0, 1));
  for (const page of joined) {
    for (const related of relatedTo(page)) {
      const other = pages.find(({ name }) => name === plainNameOf(related));
      if (!other) throw new Error(`${page.name}: Its page ${related} is missing. Open all the pages together.`);
      joined.add(other);
    }
  }
  const stray = pages.find((page) => !joined.has(page));
  if (stray) throw new Error(`${stray.name}: It is no page of ${pages[0]!.name}. Open one sheet at a time.`);
  return artOf([...joined]);
}

/** The name that a URL's file has on a user's disk. */
export function plainNameOf(url: string): string {
  // Unlike decodeURIComponent, this leaves a lone "%" as it is.
  return new URLSearchParams(`name=${fileNameOf(url).replace(/[+&]/g, encodeURIComponent)}`).get('name')!;
}

export function isPicture({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.(png|webp|gif|jpe?g|avif|bmp)$/i.test(name);
}

export function hasPictures(art: SheetArt | undefined): art is SheetArt {
  return art !== undefined && art.pictures.size === art.images.size;
}

/** Gives a sheet the pictures that it names. A lone one of another name is taken if it can only be meant for one place. */
export function withPictures(art: SheetArt, files: readonly File[]): Promise<SheetArt> {
  const namedFor = (image: string): File | undefined =>
    namesFor(art, image).flatMap((name) => files.filter((file) => file.name.toLowerCase() === name.toLowerCase()))[0];
  const images = [...art.images.keys()];
  const open = images.length === 1 ? images : images.filter((image) => !art.pictures.has(image));
  const lone = files.length === 1 && open.length === 1 && !images.some(namedFor) ? files[0] : undefined;
  return findingPictures(art, async (image) => {
    const file = namedFor(image) ?? (image === open[0] ? lone : undefined);
    return file ? readPicture(file) : art.pictures.get(image);
  });
}

/** A re-exported JSON may come alone, and then goes with the pictures that are already there. */
export function keepingPictures(art: SheetArt, old: SheetArt | undefined): SheetArt {
  const kept = [...(old?.pictures ?? [])].filter(([image]) => art.images.has(image));
  return { ...art, pictures: new Map([...kept, ...art.pictures]) };
}

/** What is wrong with a sheet's pictures, if anything. */
export function pictureProblem(art: SheetArt): string | undefined {
  for (const [image, { name }] of art.images) {
    const picture = art.pictures.get(image);
    if (!picture) {
      return `${name}: Its picture, ${namesFor(art, image).join(' or ')}, was not found. Choose it, or drop it here.`;
    }
    const { naturalWidth: width, naturalHeight: height } = picture;
    const outside = art.sheet.frames.find(
      ({ rect, ...frame }) => frame.image === image && (rect.x + rect.width > width || rect.y + rect.height > height),
    );
    if (outside) return `${name}: Frame "${outside.name}" lies outside the picture, which is ${width} × ${height}.`;
  }
  return undefined;
}

function relatedTo({ json }: Page): string[] {
  const related = metaOf(objectOf(json)).related_multi_packs;
  return isArray(related) ? related.filter((name) => typeof name === 'string') : [];
}

function artOf(pages: readonly Page[]): SheetArt {
  const [{ name, url }] = pages as [Page];
  const readNamed = (json: unknown, file: string): SpriteSheet => {
    try {
      return readSpriteSheet(json);
    } catch (cause) {
      throw new Error(`${file}: ${messageOf(cause)}`, { cause });
    }
  };
  // Each page is read alone first, so that a fault names its own file. Its animations may need the others.
  const images = pages.flatMap(({ json, ...page }) => {
    const { frames } = readNamed({ ...objectOf(json), animations: objectOf(json).animations && {} }, page.name);
    return frames.map(({ image }) => [image, page] as const);
  });
  const sheet = readNamed(
    pages.map(({ json }) => json),
    name,
  );
  const art = { sheet, name, url, images: new Map(images), pictures: new Map() };
  if (art.images.size > MAX_PAGES) throw new RangeError(`${name}: It has more than ${MAX_PAGES} pages.`);
  return art;
}

/** A JSON's own name stands for its picture only if it has no other. */
function isOnlyImage({ images }: SheetArt, image: string): boolean {
  return [...images.values()].filter(({ name }) => name === images.get(image)?.name).length === 1;
}

function namesFor(art: SheetArt, image: string): string[] {
  return pictureNames(image.replace(/^data:.*/s, ''), isOnlyImage(art, image) ? art.images.get(image)?.name : '');
}

async function findingPictures(
  art: SheetArt,
  find: (image: string, page: Omit<Page, 'json'>) => Promise<HTMLImageElement | undefined>,
): Promise<SheetArt> {
  const found = await Promise.all(
    Array.from(art.images, async ([image, page]) => ({ image, picture: await find(image, page) })),
  );
  return { ...art, pictures: new Map(found.flatMap(({ image, picture }) => (picture ? [[image, picture]] : []))) };
}

async function readPicture(file: File): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(file);
  try {
    return await loadImage(url);
  } catch (cause) {
    throw new Error(`${file.name}: It is not a picture that this browser can read.`, { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}
