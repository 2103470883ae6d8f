// What a user types into a number field: a number in any common notation, or arithmetic on such numbers.
import { fault, say } from '../../../core/model/message.js';
import { add, divide, multiply, readExactly, type ExactNumber } from './exact-number.js';

const MAX_LENGTH = 200;
/** The first use of `Intl` on a page takes ten milliseconds, which English and whole numbers need not pay. */
const marks = new Map([['en', '.']]);

/** The decimal mark of a language, for Latin digits. */
function decimalMarkOf(language: string): string {
  const mark = marks.get(language) ?? (1.5).toLocaleString(language, { numberingSystem: 'latn' }).charAt(1);
  marks.set(language, mark);
  return mark;
}

/** A number with every digit that it has, and no grouping, so that reading it back gives the same number. */
export function formatNumber(value: number, language: string): string {
  return String(value).replace('.', () => decimalMarkOf(language));
}

/** Works out `+ - * /` and brackets. It throws, saying why, for text that is no number. A trailing `unit` is ignored. */
export function evaluate(typed: string, language = 'en', unit = ''): number {
  return Number(evaluateExactly(typed, language, unit));
}

/** Like `evaluate`, but an integer beyond 2^53 keeps its digits. */
export function evaluateExactly(typed: string, language = 'en', unit = ''): ExactNumber {
  if (typed.length > MAX_LENGTH)
    throw fault(RangeError, say('That is longer than {limit} characters.', { limit: MAX_LENGTH }));
  const text = normalize(unit && typed.trim().endsWith(unit) ? typed.trim().slice(0, -unit.length) : typed);
  const tokens = text.match(/(?:\d{1,3}(?:[ ']\d{3})+(?!\d)[\d.,]*|[\d.,]+)(?:e[+-]?\d+)?|\p{L}+|\S/giu) ?? [];
  if (tokens.length === 0) throw new SyntaxError('Type a number.');
  let next = 0;
  const take = (...symbols: string[]): string | undefined =>
    symbols.includes(tokens[next] ?? '') ? tokens[next++] : undefined;

  const factor = (): ExactNumber => {
    const sign = take('+', '-');
    if (sign) return sign === '-' ? -factor() : factor();
    if (!take('(')) return readNumber(tokens[next++], language);
    const value = sum();
    if (!take(')')) throw new SyntaxError('A closing bracket is missing.');
    return value;
  };
  const product = (): ExactNumber => {
    let value = factor();
    for (let operator; (operator = take('*', '/'));) {
      const operand = factor();
      if (operator === '/' && operand === 0) throw new RangeError('That divides by zero.');
      value = operator === '*' ? multiply(value, operand) : divide(value, operand);
    }
    return value;
  };
  const sum = (): ExactNumber => {
    let value = product();
    for (let operator; (operator = take('+', '-'));) value = add(value, operator === '+' ? product() : -product());
    return value;
  };

  const result = sum();
  if (next < tokens.length) throw fault(SyntaxError, say('"{text}" does not belong here.', { text: tokens[next]! }));
  if (!Number.isFinite(Number(result))) throw new RangeError('That is too large.');
  if (typeof result === 'bigint') return result;
  // A product has a float tail of its own: 0.1*3 is 0.3. A plain number keeps every digit.
  const multiplied = tokens.some((token) => token === '*' || token === '/');
  return (multiplied && !Number.isInteger(result) ? Number(result.toPrecision(15)) : result) + 0;
}

/** Unicode lays out the digits of every script in a row, from zero to nine. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function normalize(text: string): string {
  // Not NFKC throughout, which would turn 2² into 22.
  return text
    .replace(/[\s\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/(?!\d)\p{Nd}/gu, latinDigit)
    .replace(/[−–ー]/g, '-')
    .replace(/[。٫]/g, '.')
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
}

function readNumber(token: string | undefined, language: string): ExactNumber {
  if (token === undefined) throw new SyntaxError('A number is missing at the end.');
  const grouped = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$/.exec(token);
  const mark = grouped?.[1];
  const isLoneMark = token.split(/[.,]/).length === 2;
  if (mark && isLoneMark && mark !== decimalMarkOf(language)) {
    const [whole, fraction] = [token.replace(mark, ''), token.replace(mark, decimalMarkOf(language))];
    throw fault(
      SyntaxError,
      say('"{text}" could mean {whole} or {fraction}. Type one of those.', { text: token, whole, fraction }),
    );
  }
  const digits = mark && !isLoneMark ? token.replaceAll(mark, '') : token;
  const value = /^[\d.,]/.test(token) ? readExactly(digits.replace(/[ ']/g, '').replace(',', '.')) : NaN;
  if (Number.isNaN(value)) throw fault(SyntaxError, say('"{text}" is not a number.', { text: token }));
  if (value === Infinity) throw new RangeError('That is too large.');
  return value;
}
