// A value's text, cut into items only where an edit goes. Whatever is never opened prints as the characters it was read from.
import { ItemList, runsOf } from './item-list.js';
import { endsInLineComment, readLead, readTail, restOfLine, type ValueText } from './text-item.js';

/** A value's text, with its items once an edit has gone inside it. */
export interface Piece extends ValueText {
  body?: Body;
}

/** What stands between a pair of brackets, in order. */
export interface Body {
  /** A comment on the line of the opening bracket. */
  opening: string;
  readonly items: ItemList;
  /** Whether the items that it was read with have lines of their own. Absent if it had none. */
  isTall?: boolean;
  hasTrailingComma: boolean;
  closing: string;
}

/** The blanks that end a text, with the line break before them if there is one. A pattern takes quadratic time for this. */
export function spaceAtEnd(text: string): string {
  let start = text.length;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  if (text[start - 1] === '\n') start--;
  if (text[start - 1] === '\r') start--;
  return text.slice(start);
}

export function bodyOf(piece: Piece): Body {
  if (piece.body) return piece.body;
  const { source, start, end } = piece;
  const { runs, isTall } = runsOf(piece);
  const [first, last] = [runs[0], runs.at(-1)];
  const head = source.slice(start + 1, first?.piece.start ?? end - 1);
  const opening = restOfLine(head);
  const lead = head.slice(opening.length);
  if (first) readLead(lead, first);
  const { hasComma = false, rest } = last ? readTail(source.slice(last.piece.end, end - 1), last) : { rest: lead };
  return (piece.body = { opening, items: new ItemList(runs), isTall, hasTrailingComma: hasComma, closing: rest });
}

export function print({ source, start, end, body }: Piece, eol: string): string {
  if (!body) return source.slice(start, end);
  // Whatever has come to follow a line comment needs a line of its own.
  const after = (comments: string, next: string): string =>
    endsInLineComment(comments) && !/^[\r\n]/.test(next) ? eol + next : next;
  let comments = body.opening;
  const items = body.items.printable().map((item, index, { length }) => {
    const comma = index < length - 1 || body.hasTrailingComma ? ',' : '';
    const lead = after(comments, item.space + item.above);
    comments = item.beside;
    return lead + item.head + print(item.piece, eol) + item.beforeComma + comma + item.beside;
  });
  return source[start] + body.opening + items.join('') + after(comments, body.closing) + source[end - 1];
}
