// The items between a pair of brackets. A list may hold millions of tiles, so neighbours stay together as one run of
// characters until an edit has to take them apart, and no insertion or removal shifts more than one block.
import { bareItem, hasBreak, readGap, respelled, type Item } from './text-item.js';
import { childSpans, spansBetween, spanOf, textOf, type ChildSpan, type Span } from './text-span.js';

const BLOCK_SIZE = 256;

/** Neighbours as one item, whose piece reaches from the first one's name to the end of the last one's value. */
interface Run extends Item {
  length: number;
  /** In an object. */
  readonly keys?: string[];
  /** The plain values that have replaced others, as text, by their place in the run. */
  changes?: Map<number, string>;
}

type Block = Run | Item[];

export class ItemList {
  readonly #blocks: Block[];
  #length: number;
  /** The block that was last used, and the index of its first item. Most edits are near the one before. */
  #cursor = { block: 0, start: 0 };

  constructor(blocks: Block[]) {
    this.#blocks = blocks;
    this.#length = blocks.reduce((sum, block) => sum + block.length, 0);
  }

  get length(): number {
    return this.#length;
  }

  /** Nothing for an index outside the list. */
  at(index: number): Item | undefined {
    return index >= 0 && index < this.#length ? this.#open(index)[index - this.#cursor.start] : undefined;
  }

  /** -1 if no property has that name. */
  indexOf(key: string): number {
    let start = 0;
    for (const block of this.#blocks) {
      const index = Array.isArray(block) ? block.findIndex((item) => item.key === key) : block.keys!.indexOf(key);
      if (index >= 0) return start + index;
      start += block.length;
    }
    return -1;
  }

  insert(index: number, item: Item): void {
    if (this.#length === 0) this.#blocks.push([]);
    const items = this.#open(index);
    items.splice(index - this.#cursor.start, 0, item);
    this.#length++;
    if (items.length > 2 * BLOCK_SIZE) this.#blocks.splice(this.#cursor.block + 1, 0, items.splice(BLOCK_SIZE));
  }

  remove(index: number): void {
    const items = this.#open(index);
    items.splice(index - this.#cursor.start, 1);
    this.#length--;
    if (items.length > 0) return;
    this.#blocks.splice(this.#cursor.block, 1);
    this.#cursor = { block: 0, start: 0 };
  }

  /** Gives an item the text of a plain value. It takes no run apart, however many tiles are painted. */
  writePlain(index: number, text: string): void {
    const block = this.#seek(index);
    const place = index - this.#cursor.start;
    if (Array.isArray(block)) block[place]!.piece = respelled(block[place]!.piece, text);
    else (block.changes ??= new Map()).set(place, text);
  }

  /** The items in order, for printing. A run counts as one. */
  printable(): Item[] {
    return this.#blocks.flatMap((block) =>
      Array.isArray(block) || !block.changes ? block : { ...block, piece: spanOf(changedText(block)) },
    );
  }

  /** The index past the end is in the last block. */
  #seek(index: number): Block {
    const blocks = this.#blocks;
    let { block, start } = this.#cursor;
    while (index < start) start -= blocks[--block]!.length;
    while (block < blocks.length - 1 && index >= start + blocks[block]!.length) start += blocks[block++]!.length;
    this.#cursor = { block, start };
    return blocks[block]!;
  }

  #open(index: number): Item[] {
    const block = this.#seek(index);
    return Array.isArray(block) ? block : (this.#blocks[this.#cursor.block] = itemsOf(block));
  }
}

/**
 * The runs of an object's or a list's children, and whether any child starts a line. What stands before the first and
 * after the last is left to the caller.
 */
export function runsOf(parent: Span): { runs: Run[]; isTall?: boolean } {
  const runs: Run[] = [];
  let isTall: boolean | undefined;
  let run: (Run & { piece: { end: number } }) | undefined;
  for (const { source, key, headStart, end } of childSpans(parent)) {
    isTall ||= hasBreak(source.slice(run?.piece.end ?? parent.start, headStart));
    if (!run || run.length === BLOCK_SIZE) {
      const last = run;
      run = { ...bareItem({ source, start: headStart, end }), length: 0, keys: key === undefined ? undefined : [] };
      if (last) readGap(source.slice(last.piece.end, headStart), last, run);
      runs.push(run);
    }
    run.length++;
    run.keys?.push(key!);
    run.piece.end = end;
  }
  return { runs, isTall };
}

const childrenOf = ({ piece, keys }: Run): Iterable<ChildSpan> => spansBetween(piece, keys !== undefined);

function itemsOf(run: Run): Item[] {
  const items: Item[] = [];
  for (const { source, key, headStart, start, end } of childrenOf(run)) {
    const item = bareItem({ source, start, end }, key, source.slice(headStart, start));
    const last = items.at(-1);
    if (last) readGap(source.slice(last.piece.end, headStart), last, item);
    items.push(item);
  }
  Object.assign(items[0]!, { space: run.space, above: run.above });
  Object.assign(items.at(-1)!, { beforeComma: run.beforeComma, beside: run.beside });
  run.changes?.forEach((text, place) => (items[place]!.piece = respelled(items[place]!.piece, text)));
  return items;
}

function changedText(run: Run): string {
  const { source, start, end } = run.piece;
  const parts: string[] = [];
  let [place, copied] = [0, start];
  for (const child of childrenOf(run)) {
    const text = run.changes?.get(place++);
    if (text === undefined) continue;
    parts.push(source.slice(copied, child.start), textOf(respelled(child, text)));
    copied = child.end;
  }
  return parts.join('') + source.slice(copied, end);
}
