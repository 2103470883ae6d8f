// A value's text, cut into items only where an edit goes. Whatever is never opened prints as the characters it was read from.
import type { Json } from '../../foundation/model/json.js';
import { childOf } from '../../foundation/model/pointer.js';
import { parseJson } from './json-text.js';
import { childSpans, kindOf, rootSpan, type Span } from './text-span.js';

export interface Piece extends Span {
  /** Absent once an edit has gone inside. */
  value?: Json;
  body?: Body;
  /** The plain value that was first in this place, whose spelling comes back with it. */
  readonly first?: Piece;
}

/** What stands between a pair of brackets, in order. */
export interface Body {
  /** A comment on the line of the opening bracket. */
  opening: string;
  items: Item[];
  /** Whether the items that it was read with have lines of their own. Absent if it had none. */
  isTall?: boolean;
  hasTrailingComma: boolean;
  closing: string;
}

/** A property or a list item, in order. `space` belongs to its place, and the rest moves with it. */
export interface Item {
  space: string;
  /** The comments directly above it. */
  above: string;
  key?: string;
  /** The key as it is written, with its colon. */
  head: string;
  piece: Piece;
  beforeComma: string;
  /** The comments on the rest of its line. */
  beside: string;
}

const commentOrComma = /\/\/.*|\/\*[^]*?\*\/|,/g;
const commentOrBreak = /\/\/[^\r\n]*|\/\*[^]*?\*\/|[\r\n]/g;

/** `.` stops at U+2028, which does not end a comment here. */
const tokensOf = (gap: string): RegExpExecArray[] => [...gap.replace(/[\u2028\u2029]/g, ' ').matchAll(commentOrComma)];

export const hasBreak = (text: string): boolean => /[\r\n]/.test(text);

/** The blanks that end a text, with the line break before them if there is one. A pattern takes quadratic time for this. */
export function spaceAtEnd(text: string): string {
  let start = text.length;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  if (text[start - 1] === '\n') start--;
  if (text[start - 1] === '\r') start--;
  return text.slice(start);
}

export function pieceOf(source: string): Piece {
  const value = parseJson(source);
  return { ...rootSpan(source), value };
}

export function bodyOf(piece: Piece): Body {
  if (piece.body) return piece.body;
  const { source } = piece;
  const body: Body = { opening: '', items: [], hasTrailingComma: false, closing: '' };
  let position = piece.start + 1;

  /** Gives the last item its share of the text up to `end`, and returns the rest. */
  const readGap = (end: number): string => {
    const last = body.items.at(-1);
    let gap = source.slice(position, end);
    const comma = tokensOf(gap).find(([token]) => token === ',');
    body.hasTrailingComma = comma !== undefined;
    if (last && comma) [last.beforeComma, gap] = [gap.slice(0, comma.index), gap.slice(comma.index + 1)];
    const beside = restOfLine(gap);
    if (last) last.beside = beside;
    else body.opening = beside;
    return gap.slice(beside.length);
  };

  for (const { key, headStart, start, end } of childSpans(piece)) {
    const lead = readGap(headStart);
    const space = lead.slice(0, startOfOwnComments(lead));
    body.items.push({
      space,
      above: lead.slice(space.length),
      key,
      head: source.slice(headStart, start),
      piece: { source, start, end, value: childOf(piece.value, key ?? String(body.items.length)) },
      beforeComma: '',
      beside: '',
    });
    position = end;
  }
  body.closing = readGap(piece.end - 1);
  if (body.items.length > 0) body.isTall = body.items.some((item) => hasBreak(item.space));
  return (piece.body = body);
}

/** The blanks and comments up to the first line break outside a comment. Nothing if the line goes on. */
function restOfLine(gap: string): string {
  for (const { 0: token, index } of gap.matchAll(commentOrBreak))
    if (!token.startsWith('/')) return gap.slice(0, index);
  return '';
}

/** A comment with an empty line below it heads a section, and is not about the next item. */
function startOfOwnComments(lead: string): number {
  let start = lead.length;
  for (const { 0: comment, index } of tokensOf(lead).reverse()) {
    if (/\n\s*\n/.test(lead.slice(index + comment.length, start))) break;
    start = index;
  }
  return start;
}

export function valueOf(piece: Piece): Json {
  if (piece.value !== undefined) return piece.value;
  const { items } = bodyOf(piece);
  return (piece.value =
    kindOf(piece) === 'list'
      ? items.map((item) => valueOf(item.piece))
      : Object.fromEntries(items.map((item) => [item.key, valueOf(item.piece)])));
}

export function print({ source, start, end, body }: Piece, eol: string): string {
  if (!body) return source.slice(start, end);
  // Whatever has come to follow a line comment needs a line of its own.
  const after = (comments: string, next: string): string =>
    !/^[\r\n]/.test(next) && endsInLineComment(comments) ? eol + next : next;
  let comments = body.opening;
  const items = body.items.map((item, index) => {
    const comma = index < body.items.length - 1 || body.hasTrailingComma ? ',' : '';
    const lead = after(comments, item.space + item.above);
    comments = item.beside;
    return lead + item.head + print(item.piece, eol) + item.beforeComma + comma + item.beside;
  });
  return source[start] + body.opening + items.join('') + after(comments, body.closing) + source[end - 1];
}

function endsInLineComment(comments: string): boolean {
  return comments.includes('//') && (tokensOf(comments).at(-1)?.[0].startsWith('//') ?? false);
}
