import { createScanner, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Json } from '../../foundation/model/json.js';
import { checkSize, MAX_DEPTH, MAX_FILE_BYTES } from './limits.js';

const causes: Record<string, string> = {
  InvalidSymbol: 'this is not JSON. Names and texts need double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a name in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end of the data',
  InvalidCommentToken: 'this comment is not valid',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfNumber: 'this number is not finished',
  InvalidUnicode: 'this text has a broken \\u escape',
  InvalidEscapeCharacter: 'this text has an unknown escape. Write a backslash as \\\\',
  InvalidCharacter: 'this text has a control character that needs an escape',
};

/** What is often found in the place of JSON, by how it starts. It says more than the parser's cause. */
const strangers: readonly (readonly [RegExp, string])[] = [
  [/^-?(NaN|Infinity)\b/, 'JSON cannot hold NaN or Infinity. Write a number or null'],
  [/^(<{7}|={7}|>{7})/, 'a merge conflict is not resolved'],
  [/^```/, "this is Markdown's code fence. Remove it"],
  [/^<[!?a-z]/i, 'this is HTML or XML, not JSON'],
];

/** Reads JSON, with comments and trailing commas. A syntax error names its line and column. */
export function parseJson(source: string): Json {
  return parseSource(source).value;
}

/** Like {@link parseJson}, with the place of every value in the text. */
export function parseSource(source: string): { node: Node; value: Json } {
  checkSize(source.length);
  // A UTF-16 unit takes at most three bytes.
  if (source.length * 3 > MAX_FILE_BYTES) checkSize(new TextEncoder().encode(source).length);
  // A space in the place of a BOM keeps the offsets right.
  const text = source.replace(/^\uFEFF/, ' ');
  if (text.trim() === '') throw new SyntaxError('It is empty.');
  checkDepth(text, source);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const stranger = strangers.find(([start]) => start.test(text.slice(first.offset)));
    throw syntaxError(source, first.offset, stranger?.[1] ?? causes[printParseErrorCode(first.error)]);
  }
  return { node: tree as Node, value: valueOf(tree as Node, source) };
}

function syntaxError(text: string, offset: number, cause = 'this is not JSON'): SyntaxError {
  const lines = text
    .slice(0, offset)
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/);
  return new SyntaxError(`At line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}, ${cause}.`);
}

/** The parser recurses, so very deep text would overflow the stack before it could be refused. */
function checkDepth(text: string, source: string): void {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '}' || token === ']') depth--;
    if ((token === '{' || token === '[') && ++depth > MAX_DEPTH) {
      throw syntaxError(source, scanner.getTokenOffset(), `the data is nested more than ${MAX_DEPTH} levels deep`);
    }
  }
}

/** The library's own `getNodeValue` gives objects with no prototype. */
function valueOf(node: Node, text: string): Json {
  const children = node.children ?? [];
  if (node.type === 'array') return children.map((item) => valueOf(item, text));
  if (node.type === 'number' && !Number.isFinite(node.value)) {
    throw syntaxError(text, node.offset, 'this number is too large');
  }
  if (node.type !== 'object') return node.value as Json;

  const entries = new Map<string, Json>();
  for (const property of children) {
    const [name, value] = property.children as [Node, Node];
    // Keeping either of the two would drop the other at the next save.
    if (entries.has(name.value)) throw syntaxError(text, name.offset, `the name "${name.value}" appears a second time`);
    entries.set(name.value, valueOf(value, text));
  }
  return Object.fromEntries(entries);
}
