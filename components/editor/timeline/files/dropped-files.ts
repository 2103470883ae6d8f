import { fault, from } from '../../../core/model/message.js';
import { readTextFile } from '../../../core/load/load-json.js';
import { isObject, type Json } from '../../../core/model/json.js';
import type { SheetPage } from '../../../stage/loaded-sheet.js';
import { GRID_FORMAT } from '../../../stage/model/grid.js';
import { parseSheetText, type SheetContents } from '../../../stage/sheet-text.js';
import { isPicture } from './sheet-files.js';
import { isSound } from './sounds.js';

/** What a user dropped or picked, by what each file is for. */
export interface DroppedFiles {
  readonly animator?: { readonly file: File; readonly json: Json };
  readonly pages: readonly SheetPage[];
  readonly pictures: readonly File[];
  readonly sounds: readonly File[];
}

/** Throws if a file is of no use. With `isBranch`, the animator lies somewhere inside a file of any shape. */
export async function sortFiles(files: readonly File[], isBranch: boolean): Promise<DroppedFiles> {
  const reading = files.filter((file) => !isPicture(file) && !isSound(file));
  const texts = await Promise.all(reading.map(async (file) => ({ file, ...(await read(file)) })));
  const isPage = ({ json, sheet }: SheetContents): boolean =>
    Boolean(
      isObject(json)
        ? !json.states && (json.frames || json.textures || json.meta || json.format === GRID_FORMAT)
        : sheet,
    );
  const others = texts.filter((text) => !isPage(text));
  const stray = others.find(({ json }) => !isObject(json) || !(json.states || isBranch));
  if (stray) throw fault(Error, from(stray.file.name, 'This is neither a sprite sheet nor an animator.'));
  if (others[1]) throw fault(Error, from(others[1].file.name, 'Open one animator file at a time.'));
  return {
    animator: others[0] && { file: others[0].file, json: others[0].json! },
    pages: texts.filter(isPage).map(({ file, ...contents }) => ({ name: file.name, ...contents })),
    pictures: files.filter(isPicture),
    sounds: files.filter(isSound),
  };
}

async function read(file: File): Promise<SheetContents> {
  if (!/\.(ase|aseprite)$/i.test(file.name)) return readTextFile(file, parseSheetText);
  const advice = 'In Aseprite, use Export Sprite Sheet with JSON Data, and open the two files it writes.';
  throw fault(Error, from(file.name, advice));
}
