// Makes a change once more, on a version of the value that has meanwhile changed in other ways.
import { isArray, isObject, type Json, type JsonArray, type JsonObject } from '../../foundation/model/json.js';
import { childOf, childPointer } from '../../foundation/model/pointer.js';
import { setEdit, type Edit } from './edit.js';
import { inheritIdentity, isContainer, isSameItem } from './identity.js';
import { invertPairs, pairVersions, type Pairs } from './pair-items.js';

type Value = Json | undefined;
/** Whose value counts where both have changed the same one. */
type Winner = 'change' | 'target';

/** An item of a merged list: its index in the changed list, in the target list, or in both. */
export interface MergedItem {
  readonly changed?: number;
  readonly target?: number;
}

/** Gives `target` the change that leads from `base` to `changed`. List items are found by their identity. */
export function carryOver(base: Value, changed: Value, target: Value, winner: Winner = 'change'): Value {
  if (changed === base) return target;
  if (target === base) return changed;
  if (isArray(base) && isArray(changed) && isArray(target)) return carryOverList(base, changed, target, winner);
  if (isObject(base) && isObject(changed) && isObject(target)) return carryOverObject(base, changed, target, winner);
  return winner === 'change' ? changed : target;
}

function carryOverObject(base: JsonObject, changed: JsonObject, target: JsonObject, winner: Winner): JsonObject {
  const entries = [...new Set([...Object.keys(changed), ...Object.keys(target)])].flatMap((key) => {
    const value = carryOver(childOf(base, key), childOf(changed, key), childOf(target, key), winner);
    return value === undefined ? [] : [[key, value] as const];
  });
  const isSame = entries.length === Object.keys(target).length && entries.every(([key, each]) => each === target[key]);
  return isSame ? target : inheritIdentity(Object.freeze(Object.fromEntries(entries)), changed);
}

function carryOverList(base: JsonArray, changed: JsonArray, target: JsonArray, winner: Winner): JsonArray {
  const pairs = pairVersions(base, changed);
  const positions = invertPairs(pairVersions(base, target), base.length);
  const items = mergeOrder(pairs, positions, target.length).map((item) => {
    if (item.changed === undefined) return target[item.target!]!;
    if (item.target === undefined) return changed[item.changed]!;
    return carryOver(base[pairs[item.changed]!], changed[item.changed], target[item.target], winner)!;
  });
  const isSame = items.length === target.length && items.every((item, index) => item === target[index]);
  return isSame ? target : inheritIdentity(Object.freeze(items), changed);
}

/**
 * The items of a list that two sides have changed. What either side removed is gone, and what either added is there.
 * The target's order holds, unless the change itself has put items in another order.
 *
 * @param pairs For each item of the changed list, its index in the list that both started from.
 * @param positions For each item of that first list, its index in the target.
 */
export function mergeOrder(pairs: Pairs, positions: Pairs, targetLength: number): MergedItem[] {
  // Each item that both still have, with the new items that follow it. The first one also has those before it.
  const runs: MergedItem[][] = [[]];
  const slots: number[] = [];
  let [last, isReordered] = [-1, false];
  for (const [changed, pair] of pairs.entries()) {
    const target = positions[pair ?? -1];
    if (pair !== undefined && target === undefined) continue;
    if (target !== undefined) {
      if (slots.push(target) > 1) runs.push([]);
      isReordered ||= pair! < last;
      last = pair!;
    }
    runs.at(-1)!.push({ changed, target });
  }
  const runAt = invertPairs(isReordered ? slots.toSorted((a, b) => a - b) : slots, targetLength);
  const wasThere = invertPairs(positions, targetLength);
  const merged = runAt.flatMap((run, target) => runs[run ?? -1] ?? (wasThere[target] === undefined ? { target } : []));
  return slots.length > 0 ? merged : [...runs[0]!, ...merged];
}

/** The edit from one version of a root to another, at the deepest path that holds all their differences. */
export function narrowestSet(before: Value, after: Value, path = ''): Edit {
  if (isContainer(before) && isContainer(after) && isArray(before) === isArray(after)) {
    const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
    const [key, other] = keys.filter((each) => childOf(before, each) !== childOf(after, each));
    const [old, next] = key === undefined || other !== undefined ? [] : [childOf(before, key), childOf(after, key)];
    const continues = !isContainer(old) || isSameItem(old, next);
    if (old !== undefined && next !== undefined && continues) return narrowestSet(old, next, childPointer(path, key!));
  }
  return setEdit(path, before, after);
}
