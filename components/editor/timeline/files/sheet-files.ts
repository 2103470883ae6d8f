// Puts a sprite sheet together from the files that a user picked or dropped.
import { fileNameOf } from '../../../core/load/load-json.js';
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

/** Joins a user's files, which must be the pages of one sheet. The file called `first` becomes the first page. */
export function sheetFromFiles(files: readonly SheetPage[], first?: string): LoadedSheet {
  const pages = files.toSorted(
    (a, b) =>
      Number(b.name === first) - Number(a.name === first) || a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  const joined = new Set(pages.slice(0, 1));
  for (const page of joined) {
    for (const related of relatedPages(page)) {
      const other = pages.find(({ name }) => name === plainNameOf(related));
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
    namesFor(art, image).flatMap((name) => files.filter((file) => file.name.toLowerCase() === name.toLowerCase()))[0];
  const images = [...art.images.keys()];
  const open = images.length === 1 ? images : images.filter((image) => !art.pictures.has(image));
  const lone = files.length === 1 && open.length === 1 && !images.some(namedFor) ? files[0] : undefined;
  return findPictures(art, async (image) => {
    const file = namedFor(image) ?? (image === open[0] ? lone : undefined);
    return file ? readPicture(file) : art.pictures.get(image);
  });
}

/** A re-exported JSON may come alone, and then goes with the pictures that are already there. */
export function keepingPictures(art: LoadedSheet, old: LoadedSheet | undefined): LoadedSheet {
  const kept = [...(old?.pictures ?? [])].filter(([image]) => art.images.has(image));
  return { ...art, pictures: new Map([...kept, ...art.pictures]) };
}

/** What is wrong with a sheet's pictures, with the remedy that an editor offers. */
export function describePictureProblem(art: LoadedSheet): Wording | undefined {
  return pictureProblem(art, (image) =>
    say('Its picture, {|names}, was not found. Choose it, or drop it here.', { names: namesFor(art, image) }),
  );
}

function namesFor(art: LoadedSheet, image: string): string[] {
  return pictureNames(image.replace(/^data:.*/s, ''), isOnlyImage(art, image) ? art.images.get(image)?.name : '');
}

async function readPicture(file: File): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(file);
  try {
    return await loadImage(url);
  } catch (cause) {
    throw fault(Error, from(file.name, 'It is not a picture that this browser can read.'), { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}
