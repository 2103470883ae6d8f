// Which item of a list continues which item of an earlier version of that list.
import { isObject, jsonEqual } from '../json.js';
import { childOf } from '../pointer.js';
import { identityKey, isContainer, isSameItem } from './identity.js';

/** For each item of the new list, its index in the old list. A new item has none. */
export type Pairs = (number | undefined)[];

/**
 * For each new item of a list, the index of the old item that it continues, if any. Items with equal keys pair up, at the
 * same index first; the rest pair up in order.
 */
export function pairItems(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  // In a list that grew or shrank, an equal item at the same index may be a neighbour that has shifted.
  const stays = (index: number): boolean => before.length === after.length && before[index] === after[index];
  const free = new Set([...before.keys()].filter((index) => !stays(index)));
  const freeByKey = groupBy([...free].reverse(), (index) => before[index]);
  const pairs = after.map((key, index) => (stays(index) ? index : freeByKey.get(key)?.pop()));
  for (const pair of pairs) if (pair !== undefined) free.delete(pair);
  const rest = free.values();
  return pairs.map((pair) => pair ?? rest.next().value);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Map<unknown, Item[]> {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Pairs two versions of a list of one document. In a row of numbers, such as a position, a value belongs to its place. */
export function pairVersions(before: readonly unknown[], after: readonly unknown[]): Pairs {
  const hasContainers = before.some(isContainer) || after.some(isContainer);
  const stays = (item: unknown, index: number): boolean =>
    isSameItem(item, before[index]) ||
    (hasContainers ? !isContainer(item) && !isContainer(before[index]) : typeof item !== 'string');
  if (before.length === after.length && after.every(stays)) return [...after.keys()];
  if (!hasContainers) return pairPlainValues(before, after);
  const pairer = new Pairer(before, after);
  pairer.byKey(identityKey);
  // Only a plain value can change without keeping an identity.
  pairer.byPosition((old, item) => !isContainer(old) || !isContainer(item));
  return pairer.pairs;
}

/** In a list that kept its length, plain values have moved only if they are the same values in another order. */
export function pairPlainValues(before: readonly unknown[], after: readonly unknown[]): Pairs {
  const pairs = pairByValue(before, after);
  const isRow = before.length === after.length && pairs.some((pair, index) => before[pair ?? -1] !== after[index]);
  return isRow ? [...after.keys()] : pairs;
}

/** Pairs equal values, and the rest by position. */
export function pairByValue(before: readonly unknown[], after: readonly unknown[]): Pairs {
  const pairer = new Pairer(before, after);
  pairer.byKey((value) => value);
  pairer.byPosition();
  return pairer.pairs;
}

/** Pairs lists of plain values by those values, and any others by a rule for objects and lists. */
export function pairLists<Item>(
  before: readonly Item[],
  after: readonly Item[],
  pairContainers: (before: readonly Item[], after: readonly Item[]) => Pairs = pairVersions,
): Pairs {
  return (before.some(isContainer) || after.some(isContainer) ? pairContainers : pairPlainValues)(before, after);
}

/** Pairs a document's list with one that code gives: by identity, then by content, then by shared fields, then by position. */
export function pairGiven(before: readonly unknown[], given: readonly unknown[]): Pairs {
  const pairer = new Pairer(before, given);
  pairer.byKey(identityKey);
  if (before.length === given.length) {
    pairer.inPlace(jsonEqual);
    // Points that all move by one cell of a grid land on each other's places, and are still the same points.
    const shifts = new Set(pairer.unpaired.map((index) => shiftBetween(before[index], given[index])));
    if (shifts.size === 1 && !shifts.has(undefined)) pairer.inPlace(() => true);
  }
  if (pairer.hasChoice) pairer.byKey(contentKey);
  if (pairer.hasChoice) pairer.byFields();
  pairer.byPosition();
  return pairer.pairs;
}

/** For each old item, its index in the new list. */
export function invertPairs(pairs: Pairs, oldLength: number): Pairs {
  const inverse: Pairs = new Array<undefined>(oldLength).fill(undefined);
  pairs.forEach((pair, index) => pair !== undefined && (inverse[pair] = index));
  return inverse;
}

/** Applies one rule after another, each to the items that are still unpaired. */
class Pairer {
  readonly pairs: Pairs;
  readonly #before: readonly unknown[];
  readonly #after: readonly unknown[];
  readonly #isTaken: Uint8Array;
  #count = 0;

  constructor(before: readonly unknown[], after: readonly unknown[]) {
    this.#before = before;
    this.#after = after;
    this.#isTaken = new Uint8Array(before.length);
    this.pairs = new Array<undefined>(after.length).fill(undefined);
  }

  get isDone(): boolean {
    return this.#count === Math.min(this.#before.length, this.#after.length);
  }

  /** False once all that is left is at most one item that stayed at its index. */
  get hasChoice(): boolean {
    if (this.isDone) return false;
    const [first, second] = this.unpaired;
    return this.#before.length !== this.#after.length || second !== undefined || this.#isTaken[first!] === 1;
  }

  get unpaired(): number[] {
    return [...this.#after.keys()].filter((index) => this.pairs[index] === undefined);
  }

  get #free(): number[] {
    return [...this.#before.keys()].filter((index) => !this.#isTaken[index]);
  }

  inPlace(fits: (old: unknown, item: unknown) => boolean): void {
    for (let index = 0; index < this.#after.length; index++) {
      if (this.#canPair(index, index) && fits(this.#before[index], this.#after[index])) this.#pair(index, index);
    }
  }

  byKey(keyOf: (item: unknown) => unknown): void {
    // In a list that grew or shrank, an equal item at the same index may be a neighbour that has shifted.
    if (this.#before.length === this.#after.length) this.inPlace((old, item) => old === item);
    if (this.isDone) return;
    const freeByKey = groupBy(this.#free.reverse(), (index) => keyOf(this.#before[index]));
    for (const index of this.unpaired) this.#pair(index, freeByKey.get(keyOf(this.#after[index]))?.pop());
  }

  /** Pairs objects that share a field's value which no other has. An id or a text counts for more than a number. */
  byFields(): void {
    const fieldsOf = (item: unknown): [string, unknown][] => (isObject(item) ? Object.entries(item) : []);
    const owners = new Map<string, Map<unknown, number | undefined>>();
    for (const old of this.#free) {
      for (const [key, value] of fieldsOf(this.#before[old])) {
        const byValue = owners.get(key) ?? new Map<unknown, number | undefined>();
        owners.set(key, byValue.set(identityKey(value), byValue.has(identityKey(value)) ? undefined : old));
      }
    }
    const matches = this.unpaired.flatMap((index) => {
      const scores = new Map<number, number>();
      for (const [key, value] of fieldsOf(this.#after[index])) {
        const old = owners.get(key)?.get(identityKey(value));
        const weight = /^(i|u|uu|gu)?id$/i.test(key) ? 16 : typeof value === 'string' || isContainer(value) ? 4 : 1;
        if (old !== undefined) scores.set(old, (scores.get(old) ?? (old === index ? 0.5 : 0)) + weight);
      }
      return [...scores].map(([old, score]) => ({ index, old, score }));
    });
    for (const { index, old } of matches.sort((a, b) => b.score - a.score)) this.#pair(index, old);
  }

  /** Pairs an item with the one that followed the same neighbour, or else with the one at its index. */
  byPosition(fits: (old: unknown, item: unknown) => boolean = () => true): void {
    let next = 0;
    for (let index = 0; index < this.#after.length; index++) {
      if (this.#canPair(index, next) && fits(this.#before[next], this.#after[index])) this.#pair(index, next);
      next = (this.pairs[index] ?? next - 1) + 1;
    }
    if (this.#before.length === this.#after.length) this.inPlace(fits);
  }

  #canPair(index: number, old: number): boolean {
    return this.pairs[index] === undefined && this.#isTaken[old] === 0;
  }

  #pair(index: number, old: number | undefined): void {
    if (old === undefined || !this.#canPair(index, old)) return;
    this.pairs[index] = old;
    this.#isTaken[old] = 1;
    this.#count++;
  }
}

/** What JSON cannot hold equals nothing. Whoever copies the item then refuses it, with its path. */
function contentKey(item: unknown): unknown {
  try {
    return JSON.stringify(item);
  } catch {
    return item;
  }
}

/** How far each number in a value has moved, as text. Nothing if more than its numbers differ. */
function shiftBetween(old: unknown, item: unknown): string | undefined {
  if (typeof old === 'number' && typeof item === 'number') return old === item ? '' : (item - old).toPrecision(9);
  if (!isContainer(old) || !isContainer(item)) return old === item ? '' : undefined;
  let shift = '';
  for (const [key, child] of Object.entries(old)) {
    const own = shiftBetween(child, childOf(item, key));
    if (own === undefined) return undefined;
    if (own) shift += `${key}(${own})`;
  }
  return shift;
}
