// Makes a change once more, on a version of the value that has meanwhile changed in other ways.
import { isArray, isObject, type Json, type JsonArray, type JsonObject } from '../../../core/model/json.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { Edit } from './edit.js';
import { setEdit } from './set-edit.js';
import { inheritIdentity, isContainer, isSameItem } from '../../../core/model/snapshot/identity.js';
import { exactAt, exactItems, listOf, objectOf, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { invertPairs, pairVersions, type Pairs } from '../../../core/model/snapshot/pair-items.js';

type Root = Json | undefined;
type Value = ExactJson | undefined;
/** Whose value counts where both have changed the same one. */
type Winner = 'change' | 'target';

/** An item of a merged list: its index in the changed list, in the target list, or in both. */
export interface MergedItem {
  readonly changed?: number;
  readonly target?: number;
}

/** Gives `target` the change that leads from `base` to `changed`. List items are found by their identity. */
export function carryOver(base: Root, changed: Root, target: Root, winner: Winner = 'change'): Root {
  return carry(base, changed, target, winner) as Root;
}

function carry(base: Value, changed: Value, target: Value, winner: Winner): Value {
  if (changed === base) return target;
  if (target === base) return changed;
  if (isArray(base) && isArray(changed) && isArray(target)) return carryOverList(base, changed, target, winner);
  if (isObject(base) && isObject(changed) && isObject(target)) return carryOverObject(base, changed, target, winner);
  return winner === 'change' ? changed : target;
}

function carryOverObject(base: JsonObject, changed: JsonObject, target: JsonObject, winner: Winner): JsonObject {
  const entries = [...new Set([...Object.keys(changed), ...Object.keys(target)])].flatMap((key) => {
    const value = carry(exactAt(base, key), exactAt(changed, key), exactAt(target, key), winner);
    return value === undefined ? [] : [[key, value] as const];
  });
  const isSame =
    entries.length === Object.keys(target).length && entries.every(([key, each]) => each === exactAt(target, key));
  return isSame ? target : inheritIdentity(objectOf(entries), changed);
}

function carryOverList(baseList: JsonArray, changedList: JsonArray, targetList: JsonArray, winner: Winner): JsonArray {
  const [base, changed, target] = [exactItems(baseList), exactItems(changedList), exactItems(targetList)];
  const pairs = pairVersions(base, changed);
  const positions = invertPairs(pairVersions(base, target), base.length);
  const items = mergeOrder(pairs, positions, target.length).map((item) => {
    if (item.changed === undefined) return target[item.target!]!;
    if (item.target === undefined) return changed[item.changed]!;
    return carry(base[pairs[item.changed]!], changed[item.changed], target[item.target], winner)!;
  });
  const isSame = items.length === target.length && items.every((item, index) => item === target[index]);
  return isSame ? targetList : inheritIdentity(listOf(items), changedList);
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
    const [key, other] = keys.filter((each) => exactAt(before, each) !== exactAt(after, each));
    const [old, next] = key === undefined || other !== undefined ? [] : [exactAt(before, key), exactAt(after, key)];
    const continues = !isContainer(old) || isSameItem(old, next);
    if (old !== undefined && next !== undefined && continues) return narrowestSet(old, next, childPointer(path, key!));
  }
  return setEdit(path, before, after);
}
