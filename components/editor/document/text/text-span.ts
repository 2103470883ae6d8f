// Where values stand in a text that `parseJson` has taken. A tree of them all would need a hundred times the text's memory.
import { createScanner, type JSONScanner } from 'jsonc-parser';

/** The characters of one value. */
export interface Span {
  readonly source: string;
  readonly start: number;
  readonly end: number;
}

export interface ChildSpan extends Span {
  /** A property's name. */
  readonly key?: string;
  /** Where that name starts, or else the value. */
  readonly headStart: number;
}

export function rootSpan(source: string): Span {
  const scanner = scannerAt(source, source.startsWith('\uFEFF') ? 1 : 0);
  return { source, start: scanner.getTokenOffset(), end: passValue(scanner, source) };
}

/** A text that is one value and nothing else. */
export const spanOf = (source: string): Span => ({ source, start: 0, end: source.length });

export const textOf = ({ source, start, end }: Span): string => source.slice(start, end);

export function kindOf({ source, start }: Span): 'list' | 'object' | 'plain' {
  if (source[start] === '[') return 'list';
  return source[start] === '{' ? 'object' : 'plain';
}

/** The items of a list, or the properties of an object. */
export function childSpans(parent: Span): Generator<ChildSpan> {
  const { source, start, end } = parent;
  return spansBetween({ source, start: start + 1, end: end - 1 }, kindOf(parent) === 'object');
}

/** The items or properties in a stretch of text between brackets. */
export function* spansBetween({ source, start, end }: Span, hasNames: boolean): Generator<ChildSpan> {
  const scanner = scannerAt(source, start);
  for (; scanner.getTokenOffset() < end; scanner.scan()) {
    const headStart = scanner.getTokenOffset();
    if (source[headStart] === ',') continue;
    const key = hasNames ? passName(scanner) : undefined;
    yield { source, key, headStart, start: scanner.getTokenOffset(), end: passValue(scanner, source) };
  }
}

/** A scanner on the first token from a position. */
function scannerAt(source: string, position: number): JSONScanner {
  const scanner = createScanner(source, true);
  scanner.setPosition(position);
  scanner.scan();
  return scanner;
}

/** Goes from a name, over its colon, to its value. */
function passName(scanner: JSONScanner): string {
  const name = scanner.getTokenValue();
  scanner.scan();
  scanner.scan();
  return name;
}

/** Goes from a value's first token to its last, and gives the end of that. */
function passValue(scanner: JSONScanner, source: string): number {
  for (let depth = 0; ; scanner.scan()) {
    const token = source[scanner.getTokenOffset()];
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    // A damaged draft's edit can lead into a text, whose brackets need not match.
    if (depth === 0 || token === undefined) return scanner.getPosition();
  }
}
