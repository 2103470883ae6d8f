// Turns a new value for a whole object or list into small edits, so that the text of all the rest stays as it is.
import { isArray, isObject, type JsonArray, type JsonObject } from '../../../core/model/json.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { TextEdit } from '../model/edit.js';
import { agreesWith, contentOf, exactAt, isLong, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { groupBy, invertPairs, pairLists, type Pairs } from '../../../core/model/snapshot/pair-items.js';

/** A list of numbers with more changes than this, such as a tile map that is filled, gets one edit for them all. */
const MOST_SINGLE_NUMBERS = 5000;

/** The edits so far, and the rule that tells which object in a list continues which. */
interface Comparison {
  readonly edits: TextEdit[];
  readonly pair?: (before: readonly unknown[], after: readonly unknown[]) => Pairs;
}

/** Without `pair`, the two are versions of one value, whose items are known by their identity. */
export function editsBetween(path: string, before: ExactJson, after: ExactJson, pair?: Comparison['pair']): TextEdit[] {
  const edits: TextEdit[] = [];
  compare({ edits, pair }, path, before, after);
  return edits;
}

function compare(comparison: Comparison, path: string, before: ExactJson, after: ExactJson): void {
  if (before === after) return;
  if (isArray(before) && isArray(after)) compareLists(comparison, path, before, after);
  else if (isObject(before) && isObject(after)) compareObjects(comparison, path, before, after);
  else if (!agreesWith(before, after)) comparison.edits.push({ op: 'set', path, ...contentOf(after) });
}

function compareObjects(comparison: Comparison, path: string, before: JsonObject, after: JsonObject): void {
  const { edits } = comparison;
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
    else if (old !== value) compare(comparison, childPointer(path, key), old, value);
  });
}

function compareLists(comparison: Comparison, path: string, wholeBefore: JsonArray, wholeAfter: JsonArray): void {
  const { edits, pair } = comparison;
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
  const pairs = pairLists(before, after, pair);

  const newPlaces = invertPairs(pairs, before.length);
  for (let index = before.length - 1; index >= 0; index--) {
    if (newPlaces[index] === undefined) edits.push({ op: 'remove', path: pathAt(index) });
  }
  const kept = pairs.filter((old) => old !== undefined);
  const places = new Map(kept.toSorted((a, b) => a - b).map((old, place) => [old, place]));
  const order = kept.map((old) => places.get(old)!);
  if (order.some((place, index) => place !== index)) edits.push({ op: 'order', path, start, order });
  after.forEach((value, index) => {
    const old = before[pairs[index] ?? -1];
    if (old === undefined) edits.push({ op: 'add', path: pathAt(index), ...contentOf(value) });
    else if (old !== value) compare(comparison, pathAt(index), old, value);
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
