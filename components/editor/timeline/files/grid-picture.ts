// The picture of a grid that an animator holds in its `sheet`. It loads like a sheet, and is cut again after each edit.
import type { GridSheetData } from '../../../formats/grid-sheet.js';
import { isObject, type JsonObject } from '../../../core/model/json.js';
import { loadImage } from '../../../stage/load-image.js';
import { joinPages, type LoadedSheet } from '../../../stage/loaded-sheet.js';
import { GRID_FORMAT } from '../../../stage/model/grid.js';
import { textOf } from '../../../stage/model/sprite-sheet-fields.js';
import { gridInName, guessGrid } from '../model/grid/grid-guess.js';
import { plainNameOf } from './sheet-files.js';

/** A larger picture takes too long to look through for a guess. */
const MAX_GUESSED_PIXELS = 4096 * 4096;

/** A picture that has no JSON. */
export interface BarePicture {
  readonly name: string;
  readonly url?: string;
  /** Left out if it could not be loaded. */
  readonly picture?: HTMLImageElement;
}

/** The grid that an animator holds, if it does. */
export function gridIn(data: unknown): JsonObject | undefined {
  return isObject(data) && isObject(data.sheet) ? data.sheet : undefined;
}

/** The URL of what an animator's `sheet` needs loaded: a sheet's file, or a grid's picture. */
export function referenceIn(data: unknown): string {
  const grid = gridIn(data);
  return grid ? referenceTo(textOf(grid.image)) : textOf(isObject(data) && data.sheet);
}

/** A grid's `image` is a path, in which "%", "#" and "?" are part of the name. */
export function referenceTo(image: string): string {
  return /^(data|blob|https?):/.test(image) ? image : image.replace(/[%#?]/g, encodeURIComponent);
}

/** The reverse of `referenceTo`. */
export function imageAt(url: string): string {
  return /^(data|blob|https?):/.test(url) ? url : url.split('/').map(plainNameOf).join('/');
}

export function isPictureUrl(url: string): boolean {
  return /^data:image\/|\.(png|webp|gif|jpe?g|avif|bmp)([?#]|$)/i.test(url);
}

export async function fetchPicture(address: string): Promise<BarePicture> {
  const picture = await loadImage(address).catch(() => undefined);
  return { name: plainNameOf(address), url: URL.parse(address, document.baseURI)?.href, picture };
}

/** Throws if the grid cannot be read. */
export function cutPicture(grid: JsonObject, bare?: BarePicture): LoadedSheet {
  const image = textOf(grid.image);
  const art = joinPages([{ name: plainNameOf(referenceTo(image)) || 'sheet', json: { format: GRID_FORMAT, ...grid } }]);
  return { ...art, pictures: new Map(bare?.picture ? [[image, bare.picture]] : []) };
}

/** A grid with no clips yet, whose frame size is a guess. */
export function newGrid(image: string, picture: HTMLImageElement): GridSheetData {
  const { naturalWidth: width, naturalHeight: height } = picture;
  const size = { x: width, y: height };
  const guess = (): ReturnType<typeof guessGrid> => {
    if (width * height > MAX_GUESSED_PIXELS) return { size, frame: size };
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(picture, 0, 0);
    return guessGrid(context.getImageData(0, 0, width, height));
  };
  const layout = gridInName(plainNameOf(referenceTo(image)), size) ?? guess();
  return { format: GRID_FORMAT, version: 1, image, ...layout, clips: {} };
}
