// One property or list item of a text, and which of the comments around it are its own.
import { digitsOfLiteral, isLong } from '../../../core/model/snapshot/long-integers.js';
import { kindOf, spanOf, textOf, type Span } from './text-span.js';

export interface ValueText extends Span {
  /** The plain value that was first in this place. If that value is set again, it is spelled as it was. */
  readonly first?: ValueText;
}

/** Its parts are in order. `space` belongs to its place, and the rest moves with it. */
export interface Item {
  space: string;
  /** The comments directly above it. */
  above: string;
  key?: string;
  /** The key as it is written, with its colon. */
  head: string;
  piece: ValueText;
  beforeComma: string;
  /** The comments on the rest of its line. */
  beside: string;
}

const commentOrComma = /\/\/.*|\/\*[^]*?\*\/|,/g;
const commentOrBreak = /\/\/[^\r\n]*|\/\*[^]*?\*\/|[\r\n]/g;

/** `.` stops at U+2028, which does not end a comment here. */
function tokensOf(gap: string): RegExpExecArray[] {
  // Most gaps are only blanks, and `matchAll` is slow to start.
  return gap.trim() ? [...gap.replace(/[\u2028\u2029]/g, ' ').matchAll(commentOrComma)] : [];
}

export const hasBreak = (text: string): boolean => /[\r\n]/.test(text);

export function bareItem(piece: ValueText, key?: string, head = ''): Item {
  return { space: '', above: '', key, head, piece, beforeComma: '', beside: '' };
}

/** The piece of a text that replaces another. The plain value that was first in a place comes back with its spelling. */
export function respelled(old: ValueText, text: string): ValueText {
  const first = old.first ?? (kindOf(old) === 'plain' ? old : undefined);
  const piece = spanOf(text);
  return first && kindOf(piece) === 'plain' && isSameValue(textOf(first), text) ? first : { ...piece, first };
}

function isSameValue(a: string, b: string): boolean {
  const value: unknown = JSON.parse(a);
  return value === JSON.parse(b) && (!isLong(value) || digitsOfLiteral(a) === digitsOfLiteral(b));
}

/** Shares out the text between two items. */
export function readGap(gap: string, before: Item, after: Item): void {
  // Most gaps have no comment, and this is several times as fast.
  if (/^,(\r?\n[ \t]*| ?)$/.test(gap)) after.space = gap.slice(1);
  else readLead(readTail(gap, before).rest, after);
}

/** Gives an item its share of the text that follows it. */
export function readTail(gap: string, item: Item): { hasComma: boolean; rest: string } {
  const comma = tokensOf(gap).find(([token]) => token === ',');
  const rest = comma ? gap.slice(comma.index + 1) : gap;
  item.beforeComma = gap.slice(0, comma?.index ?? 0);
  item.beside = restOfLine(rest);
  return { hasComma: comma !== undefined, rest: rest.slice(item.beside.length) };
}

/** Gives an item the text before it. A comment with an empty line below it heads a section, and is not about the item. */
export function readLead(lead: string, item: Item): void {
  let start = lead.length;
  for (const { 0: comment, index } of tokensOf(lead).reverse()) {
    if (/\n\s*\n/.test(lead.slice(index + comment.length, start))) break;
    start = index;
  }
  item.space = lead.slice(0, start);
  item.above = lead.slice(start);
}

/** The blanks and comments up to the first line break outside a comment. Nothing if the line goes on. */
export function restOfLine(gap: string): string {
  if (!hasBreak(gap)) return '';
  for (const { 0: token, index } of gap.matchAll(commentOrBreak))
    if (!token.startsWith('/')) return gap.slice(0, index);
  return '';
}

export function endsInLineComment(comments: string): boolean {
  return comments.includes('//') && (tokensOf(comments).at(-1)?.[0].startsWith('//') ?? false);
}
