import { isArray, isObject, jsonEqual, type Json } from '../../foundation/model/json.js';
import { parsePointer } from '../../foundation/model/pointer.js';
import type { Edit } from './edit.js';
import { groupBy, pairItems } from './pair-items.js';
import { spliceText } from './splice-text.js';
import {
  bodyOf,
  hasBreak,
  pieceOf,
  print,
  spaceAtEnd,
  valueOf,
  type Body,
  type Item,
  type Piece,
} from './text-piece.js';
import { childSpans, kindOf } from './text-span.js';
import { TextStyle } from './text-style.js';

/** An item with the indentation of its line. */
interface Placed {
  readonly item: Item;
  readonly indent: string;
}

/** An object or a list that is open for editing. */
interface Parent {
  readonly body: Body;
  readonly isList: boolean;
  readonly indent: string;
  /** Whether its items have lines of their own. An empty one goes by what holds it. */
  readonly isTall: boolean;
}

/** Makes edits to a file's text, changing only the characters of what they touch. */
export function rewriteText(text: string, edits: readonly Edit[]): string {
  const root = pieceOf(text);
  const style = new TextStyle(root);
  const spliced = spliceText(root, style, edits);
  if (spliced !== undefined) return spliced;
  const rewriter = new Rewriter(root, style);
  for (const edit of edits) rewriter.apply(edit);
  return rewriter.text;
}

class Rewriter {
  readonly #style: TextStyle;
  /** Holds the whole value as its only item. */
  readonly #top: Parent;

  constructor(piece: Piece, style: TextStyle) {
    const { source, start, end } = piece;
    const root = { ...bareItem(piece), space: source.slice(0, start), key: '' };
    const body = { opening: '', items: [root], hasTrailingComma: false, closing: source.slice(end) };
    this.#style = style;
    this.#top = { body, isList: false, indent: '', isTall: true };
  }

  get text(): string {
    const { space, piece } = this.#top.body.items[0]!;
    return space + print(piece, this.#style.eol) + this.#top.body.closing;
  }

  apply(edit: Edit): void {
    // An empty document has no text. The old text stays for the value that comes next.
    if (edit.op === 'remove' && edit.path === '') return;
    if (edit.op === 'move') return this.#move(edit.from, edit.path);
    const { parent, key, index } = this.#find(edit.path);
    if (edit.op === 'remove') {
      take(parent, index);
      return;
    }
    if (edit.op === 'add' && edit.copyOf !== undefined) {
      const source = this.#find(edit.copyOf);
      const { item, indent } = placed(source.parent, source.index);
      return this.#put(edit.path, { item: bareItem(pieceOf(print(item.piece, this.#style.eol))), indent });
    }
    if (edit.value === undefined) return;
    if (edit.op === 'add' && (parent.isList || index < 0)) this.#insertNew(parent, index, key, edit.value);
    else this.#update(parent, index, edit.value);
  }

  /** The place of a path. In an object that lacks the key, the index is -1. */
  #find(path: string): { parent: Parent; key: string; index: number } {
    let place = { parent: this.#top, key: '', index: 0 };
    for (const key of parsePointer(path)) {
      const parent = enter(place.parent, place.index);
      const index = parent.isList ? Number(key) : parent.body.items.findIndex((item) => item.key === key);
      place = { parent, key, index };
    }
    return place;
  }

  #move(from: string, to: string): void {
    const { parent, index } = this.#find(from);
    const { items } = parent.body;
    const [fromKeys, toKeys] = [parsePointer(from), parsePointer(to)];
    const key = toKeys.at(-1) ?? '';
    const staysInside = to !== '' && jsonEqual(fromKeys.slice(0, -1), toKeys.slice(0, -1));
    if (staysInside && parent.isList) {
      reorder(parent, items.toSpliced(index, 1).toSpliced(Number(key), 0, items[index]!));
    } else if (staysInside && !items.some((item) => item.key === key)) this.#name(parent, items[index]!, key);
    else this.#put(to, take(parent, index));
  }

  /** Adds an item that has its text already, or puts its value in the place of another. */
  #put(path: string, { item, indent }: Placed): void {
    const { parent, key, index } = this.#find(path);
    const isNew = parent.isList || index < 0;
    const target = placed(parent, isNew ? this.#insert(parent, index, key, item) : index);
    const shift = (text: string): string =>
      text.replace(/\n([ \t]*)(?![ \t\r\n])/g, (line, own: string) =>
        own.startsWith(indent) ? `\n${target.indent}${own.slice(indent.length)}` : line,
      );
    item.above = shift(item.above);
    target.item.piece = target.indent === indent ? item.piece : pieceOf(shift(print(item.piece, this.#style.eol)));
  }

  /** Returns the index that the item got. */
  #insert(parent: Parent, wanted: number, key: string, item: Item): number {
    const { body, indent, isTall } = parent;
    const { items } = body;
    const { eol, unit, gap } = this.#style;
    const index = wanted < 0 ? items.length : wanted;
    this.#name(parent, item, key);
    const model = items[Math.max(index, 1)] ?? items.at(-1);
    if (model) {
      const isFirstOnLine = items.length === 1 && !hasBreak(model.space);
      item.space = isFirstOnLine ? gap : spaceAtEnd(model.space);
      if (index === 0) [item.space, items[0]!.space] = [items[0]!.space, item.space];
    } else {
      item.space = isTall ? eol + indent + unit : body.closing.trim() ? '' : body.closing;
      if (isTall && !hasBreak(body.closing)) body.closing = body.closing.trimEnd() + eol + indent;
    }
    items.splice(index, 0, item);
    return index;
  }

  #insertNew(parent: Parent, wanted: number, key: string, value: Json): void {
    const item = bareItem(pieceOf('0'));
    this.#write(parent, this.#insert(parent, wanted, key, item), value);
  }

  #name(parent: Parent, item: Item, key: string): void {
    if (parent.isList) Object.assign(item, { key: undefined, head: '' });
    else if (item.key !== key) Object.assign(item, { key, head: this.#style.head(key) });
  }

  /** A new list or object takes one line if it shares its line, or if a neighbour of its kind takes one. */
  #isTall({ body: { items }, isTall }: Parent, index: number, kind: 'list' | 'object'): boolean {
    const model = [items[index], items[index - 1], items[index + 1]].find(
      (item) => item && kindOf(item.piece) === kind && !childSpans(item.piece).next().done,
    );
    return model ? hasBreak(print(model.piece, this.#style.eol)) : isTall;
  }

  /** Gives an item new text. */
  #write(parent: Parent, index: number, value: Json): void {
    const { item, indent } = placed(parent, index);
    const isTall =
      (isArray(value) || isObject(value)) && this.#isTall(parent, index, isArray(value) ? 'list' : 'object');
    const first = item.piece.first ?? (kindOf(item.piece) === 'plain' ? item.piece : undefined);
    item.piece =
      first?.value === value ? first : { ...pieceOf(this.#style.write(value, isTall ? indent : undefined)), first };
  }

  /** Changes an item to a value, keeping the text of whatever the two have in common. */
  #update(outer: Parent, index: number, value: Json): void {
    const { piece } = outer.body.items[index]!;
    if (jsonEqual(piece.value, value)) return;
    if (isArray(value) && kindOf(piece) === 'list') this.#updateList(enter(outer, index), value);
    else if (isObject(value) && kindOf(piece) === 'object') this.#updateObject(enter(outer, index), value);
    else return this.#write(outer, index, value);
    piece.value = value;
  }

  #updateList(parent: Parent, values: readonly Json[]): void {
    const old = [...parent.body.items];
    // In a row of numbers, as in a tile map or a position, a value belongs to its place.
    const isRow = old.length === values.length && values.every((value) => typeof value !== 'object');
    const keysOf = (list: readonly Json[]): string[] => list.map((value) => JSON.stringify(value));
    const before = keysOf(old.map((item) => valueOf(item.piece)));
    const after = keysOf(values);
    const pairs = isRow && !jsonEqual(before.toSorted(), after.toSorted()) ? [...old.keys()] : pairItems(before, after);
    const kept = new Set(pairs);
    for (let index = old.length - 1; index >= 0; index--) if (!kept.has(index)) take(parent, index);
    reorder(
      parent,
      pairs.flatMap((pair) => old[pair ?? -1] ?? []),
    );
    values.forEach((value, index) =>
      pairs[index] === undefined ? this.#insertNew(parent, index, '', value) : this.#update(parent, index, value),
    );
  }

  #updateObject(parent: Parent, object: Readonly<Record<string, Json>>): void {
    const { items } = parent.body;
    const oldKeys = new Set(items.map((item) => item.key));
    const added = new Set(Object.keys(object).filter((key) => !oldKeys.has(key)));
    // A key that goes while another comes with the same value has been renamed.
    const addedByValue = groupBy([...added], (key) => JSON.stringify(object[key]));
    for (let index = items.length - 1; index >= 0; index--) {
      const item = items[index]!;
      if (Object.hasOwn(object, item.key!)) continue;
      const renamed = addedByValue.get(JSON.stringify(valueOf(item.piece)))?.pop();
      if (renamed !== undefined && added.delete(renamed)) this.#name(parent, item, renamed);
      else take(parent, index);
    }
    items.forEach((item, index) => this.#update(parent, index, object[item.key!]!));
    Object.keys(object).forEach((key, index) => {
      if (added.has(key)) this.#insertNew(parent, Math.min(index, items.length), key, object[key]!);
    });
  }
}

function bareItem(piece: Piece): Item {
  return { space: '', above: '', head: '', piece, beforeComma: '', beside: '' };
}

function placed({ body, indent }: Parent, index: number): Placed {
  const item = body.items[index]!;
  const space = spaceAtEnd(item.space);
  return { item, indent: hasBreak(space) ? space.replace(/^[\r\n]+/, '') : indent };
}

function enter(outer: Parent, index: number): Parent {
  const { item, indent } = placed(outer, index);
  const body = bodyOf(item.piece);
  item.piece.value = undefined;
  return { body, isList: kindOf(item.piece) === 'list', indent, isTall: body.isTall ?? outer.isTall };
}

/** Removes an item with its own comments. The start of its line, and a comment that heads a section, stay. */
function take(parent: Parent, index: number): Placed {
  const { body } = parent;
  const taken = placed(parent, index);
  const { space } = taken.item;
  body.items.splice(index, 1);
  const next = body.items[index];
  if (!next && space.trim()) body.closing = space + body.closing.trimStart();
  else if (!next && index === 0 && !body.closing.trim()) body.closing = '';
  else if (next && (index === 0 || space.trim() || (hasBreak(space) && !hasBreak(next.space)))) {
    next.space = space + next.space.trimStart();
  }
  return taken;
}

/** Puts the same items in another order. The line breaks stay where they were. */
function reorder({ body }: Parent, items: readonly Item[]): void {
  const spaces = body.items.map((item) => item.space);
  items.forEach((item, index) => (body.items[index] = Object.assign(item, { space: spaces[index] })));
}
