import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { fault, say, type Wording } from '../../model/message.js';
import type { Json } from '../../model/json.js';
import { checkSize, MAX_DEPTH, MAX_FILE_BYTES } from './limits.js';
import {
  digitsAt,
  digitsOfLiteral,
  exactAt,
  isLong,
  noteDigits,
  rounded,
  type ExactJson,
} from '../../model/snapshot/long-integers.js';

const MAX_BLANKS = 1_000_000;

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
  [
    /^(<[?!][^>]*>\s*){0,3}<map\s/,
    'this is a Tiled map in the TMX format. In Tiled, choose File > Save As, and save it as a JSON map file (.tmj)',
  ],
  [/^<[!?a-z]/i, 'this is HTML or XML, not JSON'],
];

/** An object or a list that is being read. An object has `names`, each with the index of its value. */
interface Open {
  readonly values: Json[];
  readonly names?: Map<string, number>;
}

/**
 * Reads JSON, with comments and trailing commas. A syntax error names its line and column. A name may appear twice only
 * inside the top-level field `repeatsIn`, where the last one counts. That is for files that are never saved.
 */
export function parseJson(source: string, repeatsIn?: string): Json {
  return rounded(parseExactJson(source, repeatsIn));
}

/** Like `parseJson`, but a text that is one long integer gives a bigint. */
export function parseExactJson(source: string, repeatsIn?: string): ExactJson {
  checkSize(source.length);
  // A UTF-16 unit takes at most three bytes.
  if (source.length * 3 > MAX_FILE_BYTES) checkSize(new TextEncoder().encode(source).length);
  // The parser gathers a run of blanks one by one, at many bytes each.
  for (const { 0: blanks, index } of source.matchAll(/[ \t]{64}[ \t]*/g)) {
    if (blanks.length > MAX_BLANKS)
      throw syntaxError(source, index, say('there are more than {limit} blanks in a row', { limit: MAX_BLANKS }));
  }
  return read(source, repeatsIn);
}

/** Like `parseJson`, for a text that the kit wrote. It has no size limit, since edits can take a file past that. */
export function parseOwnText(source: string): Json {
  return rounded(read(source));
}

function read(source: string, repeatsIn?: string): ExactJson {
  // A space in the place of a BOM keeps the offsets right.
  const text = source.replace(/^\uFEFF/, ' ');
  if (text.trim() === '') throw new SyntaxError('It is empty.');

  const top: Json[] = [];
  const open: Open[] = [{ values: top }];
  const add = (value: Json): void => void open.at(-1)!.values.push(value);
  // Every fault throws at once. The parser would go on after an error, and it recurses, with no limit of its own.
  const refuse = (offset: number, cause?: Wording): never => {
    throw syntaxError(source, offset, cause);
  };
  const begin = (offset: number, names?: Map<string, number>): void => {
    if (open.length > MAX_DEPTH)
      refuse(offset, say('the data is nested more than {limit} levels deep', { limit: MAX_DEPTH }));
    open.push({ values: [], names });
  };
  const end = (): void => add(valueOf(open.pop()!));

  const visitor: JSONVisitor = {
    onArrayBegin: (offset) => begin(offset),
    onObjectBegin: (offset) => begin(offset, new Map()),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty(name, offset, _length, _line, _column, path) {
      const { names, values } = open.at(-1) as Required<Open>;
      // Keeping either of the two would drop the other at the next save.
      if (names.has(name) && !(repeatsIn && path()[0] === repeatsIn))
        refuse(offset, say('the name "{name}" appears a second time', { name }));
      names.set(name, values.length);
    },
    onLiteralValue(value, offset, length) {
      if (typeof value === 'number' && !Number.isFinite(value)) refuse(offset, 'this number is too large');
      const { values } = open.at(-1)!;
      if (isLong(value)) noteDigits(values, values.length, digitsOfLiteral(text.slice(offset, offset + length)));
      add(value);
    },
    onError(error, offset) {
      const stranger = strangers.find(([start]) => start.test(text.slice(offset)));
      refuse(offset, stranger?.[1] ?? causes[printParseErrorCode(error)]);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return exactAt(top, 0)!;
}

/** `fromEntries` defines its keys, so `__proto__` stays data. */
function valueOf({ values, names }: Open): Json {
  if (!names) return values;
  const entries = Array.from(names, ([name, index]) => [name, values[index]!] as const);
  const object = Object.fromEntries(entries);
  names.forEach((index, name) => isLong(values[index]) && noteDigits(object, name, digitsAt(values, index)));
  return object;
}

function syntaxError(text: string, offset: number, cause: Wording = 'this is not JSON'): SyntaxError {
  let line = 1;
  let lineStart = text.startsWith('\uFEFF') ? 1 : 0;
  for (const { 0: eol, index } of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = index + eol.length;
  }
  return fault(
    SyntaxError,
    say('At line {line}, column {column}, {+cause}.', { line, column: offset - lineStart + 1, cause }),
  );
}
