import { type Json } from '../../../core/model/json.js';
import type { Edit } from '../model/edit.js';
import { parseOwnText } from '../../../core/load/model/json-text.js';
import { agreesWith, exactText } from '../../../core/model/snapshot/long-integers.js';
import { rewriteText } from './rewrite-text.js';

export function plainText(value: Json): string {
  return `${exactText(value)}\n`;
}

/** The edits from the last one that brought a text, which gives the layout. None if there is no text. */
export function editsOfText(edits: readonly Edit[]): readonly Edit[] {
  const start = edits.findLastIndex((edit) => edit.op === 'set' && edit.text !== undefined);
  return start < 0 ? [] : edits.slice(start);
}

/** The text of a value, from the edits that led to it. It throws if the result does not read back as the value. */
export function fileText(value: Json, allEdits: readonly Edit[]): string {
  const edits = editsOfText(allEdits);
  const [source] = edits;
  if (source?.op !== 'set') return plainText(value);
  const text = rewriteText(source.text ?? '', edits);
  if (!agreesWith(parseOwnText(text), value)) throw new Error('The text does not read back as the data that is shown.');
  return text;
}
