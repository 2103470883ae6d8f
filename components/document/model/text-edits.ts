// Turns a new value for a whole object or list into small edits, so that the text of all the rest stays as it is.
import { isArray, isObject, type Json, type JsonArray, type JsonObject } from '../../foundation/model/json.js';
import { childPointer } from '../../foundation/model/pointer.js';
import type { Edit } from './edit.js';
import { agreesWith, digitsIn, exactAt, isLong, rounded, type Digits, type ExactJson } from './long-integers.js';
import { groupBy } from './pair-items.js';
import { pairValues, unpaired } from './pair-values.js';

/** An edit as a file's text takes it. It is plain data, since a draft stores it. */
export type TextEdit =
  | (Edit & {
      readonly digits?: Digits;
      /** With an object or a list in the place of another: the same change as small edits. */
      readonly parts?: readonly TextEdit[];
    })
  /** Reorders a list's items from `start` on. `order` has their former places, counted from `start`. */
  | { readonly op: 'order'; readonly path: string; readonly start: number; readonly order: readonly number[] }
  /** Gives a list of numbers these numbers, place by place. */
  | { readonly op: 'numbers'; readonly path: string; readonly value: readonly number[] };

/** A list of numbers with more changes than this, such as a tile map that is filled, gets one edit for them all. */
const MOST_SINGLE_NUMBERS = 5000;

export function editsBetween(path: string, before: ExactJson, after: ExactJson): TextEdit[] {
  const edits: TextEdit[] = [];
  compare(edits, path, before, after);
  return edits;
}

const contentOf = (value: ExactJson): { value: Json; digits?: Digits } => {
  const digits = digitsIn(value);
  return { value: rounded(value), ...(digits && { digits }) };
};

function compare(edits: TextEdit[], path: string, before: ExactJson, after: ExactJson): void {
  if (before === after) return;
  if (isArray(before) && isArray(after)) compareLists(edits, path, before, after);
  else if (isObject(before) && isObject(after)) compareObjects(edits, path, before, after);
  else if (!agreesWith(before, after)) edits.push({ op: 'set', path, ...contentOf(after) });
}

function compareObjects(edits: TextEdit[], path: string, before: JsonObject, after: JsonObject): void {
  const added = new Set(Object.keys(after).filter((key) => !Object.hasOwn(before, key)));
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  const formerKeys = new Map<string, string>();
  // A key that goes while another comes with the same value has been renamed.
  const addedByValue = groupBy(gone.length > 0 ? [...added] : [], (key) => JSON.stringify(after[key]));
  for (const key of gone.reverse()) {
    const from = childPointer(path, key);
    const renamed = addedByValue.get(JSON.stringify(before[key]))?.pop();
    if (renamed !== undefined) formerKeys.set(renamed, key);
    edits.push(
      renamed === undefined ? { op: 'remove', path: from } : { op: 'move', from, path: childPointer(path, renamed) },
    );
  }
  Object.keys(after).forEach((key, position) => {
    const [old, value] = [exactAt(before, formerKeys.get(key) ?? key), exactAt(after, key)!];
    if (old === undefined) edits.push({ op: 'add', path: childPointer(path, key), position, ...contentOf(value) });
    else if (old !== value) compare(edits, childPointer(path, key), old, value);
  });
}

function compareLists(edits: TextEdit[], path: string, wholeBefore: JsonArray, wholeAfter: JsonArray): void {
  const isKept = (from: number, to: number): boolean =>
    wholeBefore[from] === wholeAfter[to] &&
    (!isLong(wholeAfter[to]) || exactAt(wholeBefore, from) === exactAt(wholeAfter, to));
  let [start, oldEnd, newEnd] = [0, wholeBefore.length, wholeAfter.length];
  while (start < oldEnd && start < newEnd && isKept(start, start)) start++;
  for (; start < oldEnd && start < newEnd && isKept(oldEnd - 1, newEnd - 1); newEnd--) oldEnd--;
  const pathAt = (index: number): string => childPointer(path, start + index);

  const span = Math.max(oldEnd, newEnd) - start;
  if (span > MOST_SINGLE_NUMBERS && isNumbers(wholeBefore) && isNumbers(wholeAfter)) {
    return compareNumbers(edits, path, wholeBefore, wholeAfter);
  }
  const slice = (list: JsonArray, end: number): ExactJson[] =>
    Array.from({ length: end - start }, (_, index) => exactAt(list, start + index)!);
  const [before, after] = [slice(wholeBefore, oldEnd), slice(wholeAfter, newEnd)];
  const pairs = pairValues(before, after);

  const [gone] = unpaired(before, pairs);
  for (const index of gone.reverse()) edits.push({ op: 'remove', path: pathAt(index) });
  const kept = pairs.filter((pair) => pair !== undefined);
  const places = new Map(kept.toSorted((a, b) => a - b).map((pair, place) => [pair, place]));
  const order = kept.map((pair) => places.get(pair)!);
  if (order.some((place, index) => place !== index)) edits.push({ op: 'order', path, start, order });
  after.forEach((value, index) => {
    const old = before[pairs[index] ?? -1];
    if (old === undefined) edits.push({ op: 'add', path: pathAt(index), ...contentOf(value) });
    else if (old !== value) compare(edits, pathAt(index), old, value);
  });
}

function isNumbers(list: JsonArray): list is readonly number[] {
  return list.every((item) => typeof item === 'number' && !isLong(item));
}

/** In a long row of numbers, a value belongs to its place. */
function compareNumbers(edits: TextEdit[], path: string, before: readonly number[], after: readonly number[]): void {
  const changed: number[] = [];
  for (let index = 0; index < after.length && changed.length <= MOST_SINGLE_NUMBERS; index++) {
    if (before[index] !== after[index]) changed.push(index);
  }
  if (before.length !== after.length || changed.length > MOST_SINGLE_NUMBERS) {
    edits.push({ op: 'numbers', path, value: after });
  } else for (const index of changed) edits.push({ op: 'set', path: childPointer(path, index), value: after[index] });
}
