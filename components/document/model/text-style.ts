import type { Node } from 'jsonc-parser';
import { isArray, isObject, type Json } from '../../foundation/model/json.js';

/** How a file is written, so that what is added to it looks the same. */
export class TextStyle {
  readonly eol: string;
  /** One level of indentation. */
  readonly unit: string;
  /** What follows a colon or a comma on its line: nothing in a minified file. */
  readonly gap: string;
  /** What stands inside the braces of an object on one line. */
  readonly #padding: string;
  readonly #text: string;
  readonly #tree: Node;
  #longNumbers?: Map<number, string | undefined>;

  constructor(text: string, tree: Node) {
    const data = text.slice(tree.offset, tree.offset + tree.length);
    const lineStart = text.lastIndexOf('\n', tree.offset) + 1;
    const margin = /^[ \t]*/.exec(text.slice(lineStart, tree.offset))![0];
    this.eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.unit = /[\r\n]([ \t]+)[^\s*]/.exec(data)?.[1]?.slice(margin.length) || '  ';
    this.gap = /":\S/.test(data) && !/":\s/.test(data) ? '' : ' ';
    this.#padding = data.includes('{"') ? '' : this.gap;
    this.#text = text;
    this.#tree = tree;
  }

  /** The text of a new value, which starts on a line with this indentation. With none, it takes one line. */
  write(value: Json, indent?: string): string {
    if (!isArray(value) && !isObject(value)) return this.#longNumber(value) ?? JSON.stringify(value);
    const inner = indent === undefined ? undefined : indent + this.unit;
    const [open, close, padding] = isArray(value) ? ['[', ']', ''] : ['{', '}', this.#padding];
    const items = Object.entries(value).map(
      ([key, child]) => (isArray(value) ? '' : this.head(key)) + this.write(child, inner),
    );
    if (items.length === 0) return open + close;
    if (inner === undefined) return open + padding + items.join(`,${this.gap}`) + padding + close;
    return open + items.map((item) => this.eol + inner + item).join(',') + this.eol + indent + close;
  }

  head(key: string): string {
    return `${JSON.stringify(key)}:${this.gap}`;
  }

  /** A 64-bit id that is pasted arrives rounded. If only one number in the file rounds to it, it is that one. */
  #longNumber(value: Json): string | undefined {
    if (!isLong(value)) return undefined;
    if (!this.#longNumbers) this.#collect(this.#tree, (this.#longNumbers = new Map()));
    return this.#longNumbers.get(value);
  }

  #collect(node: Node, found: Map<number, string | undefined>): void {
    node.children?.forEach((child) => this.#collect(child, found));
    if (!isLong(node.value)) return;
    const digits = this.#text.slice(node.offset, node.offset + node.length);
    found.set(node.value, found.has(node.value) && found.get(node.value) !== digits ? undefined : digits);
  }
}

function isLong(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
