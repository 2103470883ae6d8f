import { jsonParser } from '../core/load/load-json.js';
import { LazyModule } from '../core/load/model/lazy-module.js';
import type { Json } from '../core/model/json.js';
import { readGdxAtlas } from './model/gdx-atlas.js';
import type { SpriteSheet } from './model/sprite-sheet.js';

/** What a sheet's file holds. JSON is left unread, since it may be one page of several. */
export type SheetContents =
  { readonly json: Json; readonly sheet?: never } | { readonly json?: never; readonly sheet: SpriteSheet };

/** Lazy, since it brings the XML parser. */
const sparrow = /* @__PURE__ */ new LazyModule(() => import('./model/sparrow.js'));

/** Reads a sheet's file. Its text tells the format, since a `blob:` URL has no name and an atlas may be a `.txt`. */
export async function parseSheetText(text: string): Promise<SheetContents> {
  const start = text.trimStart().slice(0, 2000);
  // A server may answer for a missing file with a web page, which the JSON parser knows how to report.
  if (start.startsWith('<') && !/<(!doctype html|html)/i.test(start))
    return { sheet: (await sparrow.load()).readSparrowSheet(text) };
  if (/^[^{[]/.test(start) && /^[ \t]*(bounds|xy)[ \t]*:/m.test(start)) return { sheet: readGdxAtlas(text) };
  // Some exporters write a field of `meta` twice.
  return { json: (await jsonParser.load()).parseJson(text, 'meta') };
}
