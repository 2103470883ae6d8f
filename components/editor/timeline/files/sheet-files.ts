// Puts a sprite sheet together from the files that a user picked or dropped.
import { fileNameOf } from '../../../core/load/load-json.js';
import { jsonEqual } from '../../../core/model/json.js';
import { fault, from, say, type Wording } from '../../../core/model/message.js';
import { loadImage } from '../../../stage/load-image.js';
import {
  findPictures,
  isOnlyImage,
  joinPages,
  pictureProblem,
  relatedPages,
  type LoadedSheet,
  type SheetPage,
} from '../../../stage/loaded-sheet.js';
import { pictureNames } from '../../../stage/model/sprite-sheet-picture.js';
import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';

/** Joins a user's files, which must be the pages of one sheet. The file called `first` becomes the first page. */
export function sheetFromFiles(files: readonly SheetPage[], first = ''): LoadedSheet {
  const pages = files.toSorted(
    (a, b) =>
      Number(isSameFile(b.name, first)) - Number(isSameFile(a.name, first)) ||
      a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  const joined = new Set(pages.slice(0, 1));
  for (const page of joined) {
    for (const related of relatedPages(page)) {
      const wanted = plainNameOf(related);
      const other = pages.find(({ name }) => name === wanted) ?? pages.find(({ name }) => isSameFile(name, wanted));
      if (!other) {
        const missing = say('Its page {page} is missing. Open all the pages together.', { page: related });
        throw fault(Error, from(page.name, missing));
      }
      joined.add(other);
    }
  }
  const stray = pages.find((page) => !joined.has(page));
  if (stray) {
    const sheet = pages[0]!.name;
    throw fault(Error, from(stray.name, say('It is no page of {sheet}. Open one sheet at a time.', { sheet })));
  }
  return joinPages([...joined]);
}

/** The name that a URL's file has on a user's disk. */
export function plainNameOf(url: string): string {
  // Unlike decodeURIComponent, this leaves a lone "%" as it is.
  return new URLSearchParams(`name=${fileNameOf(url).replace(/[+&]/g, encodeURIComponent)}`).get('name')!;
}

export function isPicture({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.(png|webp|gif|jpe?g|avif|bmp)$/i.test(name);
}

export function hasPictures(art: LoadedSheet | undefined): art is LoadedSheet {
  return art !== undefined && art.pictures.size === art.images.size;
}

/** Gives a sheet the pictures that it names. A single file of another name is accepted if only one picture can be meant. */
export function withPictures(art: LoadedSheet, files: readonly File[]): Promise<LoadedSheet> {
  const namedFor = (image: string): File | undefined =>
    namesFor(art, image).flatMap((name) => files.filter((file) => file.name.toLowerCase() === name.toLowerCase()))[0] ??
    files.find((file) => namesFor(art, image).some((name) => isSameFile(file.name, name)));
  const images = [...art.images.keys()];
  const open = images.length === 1 ? images : images.filter((image) => !art.pictures.has(image));
  const lone = files.length === 1 && open.length === 1 && !images.some(namedFor) ? files[0] : undefined;
  return findPictures(art, async (image) => {
    const file = namedFor(image) ?? (image === open[0] ? lone : undefined);
    return file ? readPicture(file) : art.pictures.get(image);
  });
}

/** Whether a file is a sheet's own, or a copy that a browser or a desktop has renamed, such as `hero (1).json`. */
export function isSameFile(name: string, other: string): boolean {
  const original = (each: string): string => each.replace(/( ?\(\d+\)|( -)? copy( \d+)?)+(?=\.\w+$)/i, '');
  return name === other || original(name) === original(other);
}

/** A re-exported JSON may come alone. It then goes with each picture that is already there, unless its frames have moved. */
export function keepingPictures(art: LoadedSheet, old: LoadedSheet | undefined): LoadedSheet {
  if (!old) return art;
  const lacking = [...old.pictures].filter(([image]) => art.images.has(image) && !art.pictures.has(image));
  // The new picture may have come before its JSON.
  const cameFirst = (image: string, picture: HTMLImageElement): boolean =>
    hasOtherSize(old, image, picture) && !hasOtherSize(art, image, picture);
  const kept = lacking.filter(([image, picture]) => isLaidOutAlike(art, old, image) || cameFirst(image, picture));
  return { ...art, pictures: new Map([...kept, ...art.pictures]), wasRepacked: kept.length < lacking.length };
}

/** What is wrong with a sheet's pictures, with the remedy that an editor offers. */
export function describePictureProblem(art: LoadedSheet): Wording | undefined {
  const problem = pictureProblem(art, (image) =>
    say(
      art.wasRepacked
        ? 'Its frames have moved, so the old picture no longer fits. Choose the new {|names}, or drop it here.'
        : 'Its picture, {|names}, was not found. Choose it, or drop it here.',
      { names: namesFor(art, image) },
    ),
  );
  const [image, picture] = [...art.pictures].find((entry) => hasOtherSize(art, ...entry)) ?? [];
  if (problem || !picture) return problem;
  const { name, pictureSize } = art.images.get(image!)!;
  const values = { ...pictureSize, found: `${picture.naturalWidth} × ${picture.naturalHeight}` };
  return from(
    name,
    say('It is for a picture of {width} × {height}, but this one is {found}. Open both files of one export.', values),
  );
}

function hasOtherSize(
  { images }: LoadedSheet,
  image: string,
  { naturalWidth, naturalHeight }: HTMLImageElement,
): boolean {
  const size = images.get(image)?.pictureSize;
  return size !== undefined && (size.width !== naturalWidth || size.height !== naturalHeight);
}

/** A frame that was renamed is compared with the one in its place. */
function isLaidOutAlike(art: LoadedSheet, old: LoadedSheet, image: string): boolean {
  const [frames, oldFrames] = [art, old].map(({ sheet }) => sheet.frames.filter((frame) => frame.image === image));
  const byName = new Map(oldFrames!.map((frame) => [frame.name, frame]));
  const isInPlace = (frame: SpriteFrame, index: number): boolean => {
    const before =
      oldFrames![index]!.name === frame.name ? oldFrames![index]! : (byName.get(frame.name) ?? oldFrames![index]!);
    return jsonEqual(frame.rect, before.rect) && frame.rotated === before.rotated;
  };
  return frames!.length === oldFrames!.length && frames!.every(isInPlace);
}

function namesFor(art: LoadedSheet, image: string): string[] {
  return pictureNames(image.replace(/^data:.*/s, ''), isOnlyImage(art, image) ? art.images.get(image)?.name : '');
}

export async function readPicture(file: File): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(file);
  try {
    return await loadImage(url);
  } catch (cause) {
    throw fault(Error, from(file.name, 'It is not a picture that this browser can read.'), { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}
