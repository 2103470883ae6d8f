import { visit } from 'jsonc-parser';
import { isArray, isObject, type Json } from '../../../core/model/json.js';
import { exactAt, isLong, keysIn, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import type { Span } from './text-span.js';

/** How a file is written, so that what is added to it looks the same. */
export class TextStyle {
  readonly eol: string;
  /** One level of indentation. */
  readonly unit: string;
  /** What follows a colon or a comma on its line: nothing in a minified file. */
  readonly gap: string;
  /** What stands inside the braces of an object on one line. */
  readonly #padding: string;
  readonly #data: string;
  #longNumbers?: Map<number, string | undefined>;

  constructor({ source: text, start, end }: Span) {
    const data = text.slice(start, end);
    const lineStart = text.lastIndexOf('\n', start) + 1;
    const margin = /^[ \t]*/.exec(text.slice(lineStart, start))![0];
    this.eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.unit = /[\r\n]([ \t]+)[^\s*]/.exec(data)?.[1]?.slice(margin.length) || '  ';
    this.gap = /":\S/.test(data) && !/":\s/.test(data) ? '' : ' ';
    this.#padding = data.includes('{"') ? '' : this.gap;
    this.#data = data;
  }

  /** The text of a new value, which starts on a line with this indentation. With none, it takes one line. */
  write(value: ExactJson, indent?: string): string {
    if (typeof value === 'bigint') return String(value);
    if (!isArray(value) && !isObject(value)) return this.#longNumber(value) ?? JSON.stringify(value);
    const inner = indent === undefined ? undefined : indent + this.unit;
    const [open, close, padding] = isArray(value) ? ['[', ']', ''] : ['{', '}', this.#padding];
    const items = Array.from(
      keysIn(value),
      (key) => (typeof key === 'string' ? this.head(key) : '') + this.write(exactAt(value, key)!, inner),
    );
    if (items.length === 0) return open + close;
    if (inner === undefined) return open + padding + items.join(`,${this.gap}`) + padding + close;
    return open + this.eol + inner + items.join(`,${this.eol}${inner}`) + this.eol + indent + close;
  }

  head(key: string): string {
    return `${JSON.stringify(key)}:${this.gap}`;
  }

  /** A draft of version 1 has its 64-bit ids rounded. If only one number in the file rounds to it, it is that one. */
  #longNumber(value: Json): string | undefined {
    if (!isLong(value)) return undefined;
    return (this.#longNumbers ??= longNumbersIn(this.#data)).get(value);
  }
}

/** The digits of each, unless two that are spelled differently round to the same. */
function longNumbersIn(data: string): Map<number, string | undefined> {
  const found = new Map<number, string | undefined>();
  visit(data, {
    onLiteralValue(value, offset, length) {
      if (!isLong(value)) return;
      const digits = data.slice(offset, offset + length);
      found.set(value, found.has(value) && found.get(value) !== digits ? undefined : digits);
    },
  });
  return found;
}
