import { jsonEqual, type Json } from '../../foundation/model/json.js';
import { LazyModule } from '../../foundation/model/lazy-module.js';
import type { Edit } from './edit.js';
import { parseJson } from './json-text.js';

/** Only a document that was read from a text needs it. */
export const textRewriter = /* @__PURE__ */ new LazyModule(() => import('./rewrite-text.js'));

export function plainText(value: Json): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/**
 * The text of a value, from the edits that led to it. The last one that brought a text gives the layout.
 * It throws if the result does not read back as the value.
 */
export function fileText(value: Json, edits: readonly Edit[]): string {
  const start = edits.findLastIndex((edit) => edit.op === 'set' && edit.text !== undefined);
  const source = edits[start];
  if (source?.op !== 'set') return plainText(value);
  const text = textRewriter.module.rewriteText(source.text ?? '', edits.slice(start));
  if (!jsonEqual(parseJson(text), value)) throw new Error('The text does not read back as the data that is shown.');
  return text;
}
