// Which item of a list became which, when code has set the list as a whole. An item's comments go where it goes.
import { isObject, jsonEqual } from '../../foundation/model/json.js';
import { childOf } from '../../foundation/model/pointer.js';
import { digitsIn, exactAt, exactText, keysIn, type ExactJson } from './long-integers.js';
import { groupBy, pairItems } from './pair-items.js';

type List = readonly ExactJson[];
type Pairs = (number | undefined)[];

/** For each new item, the index of the old one that it is: the same object or list, and not merely an equal one. */
export function pairByIdentity(before: List, after: List): Pairs {
  const containers = [...before.keys()].filter((index) => before[index] instanceof Object);
  const waiting = groupBy(containers.reverse(), (index) => before[index]);
  return after.map((item) => waiting.get(item)?.pop());
}

/** The indexes of the old and of the new items that have no partner. */
export function unpaired(before: List, pairs: Pairs): [old: number[], fresh: number[]] {
  const taken = new Set(pairs);
  return [
    [...before.keys()].filter((index) => !taken.has(index)),
    [...pairs.keys()].filter((index) => pairs[index] === undefined),
  ];
}

/** For each new item, the index of the old one that it continues, if any. Identity counts first, then content. */
export function pairValues(before: List, after: List): Pairs {
  if (before.length === 1 && after.length === 1) return [0];
  const pairs = pairByIdentity(before, after);
  const [old, fresh] = unpaired(before, pairs);
  const found = pairByContent(
    old.map((index) => before[index]!),
    fresh.map((index) => after[index]!),
  );
  found.forEach((pair, index) => (pairs[fresh[index]!] = old[pair ?? -1]));
  return pairs;
}

function pairByContent(before: List, after: List): Pairs {
  // A draft of version 1 knows no digits, so its items are compared without them.
  const hasDigits = after.some((item) => digitsIn(item) !== undefined);
  const keyOf = (item: ExactJson): string =>
    hasDigits ? exactText(item) : JSON.stringify(typeof item === 'bigint' ? Number(item) : item);
  const [oldKeys, newKeys] = [before.map(keyOf), after.map(keyOf)];
  // Points that all step to the right land on each other's old values, and are still the points that they were.
  const staysInPlace =
    before.length === after.length &&
    after.every((item, index) => !(item instanceof Object) || isNudged(before[index], item)) &&
    !jsonEqual(oldKeys.toSorted(), newKeys.toSorted());
  return staysInPlace ? [...after.keys()] : pairItems(oldKeys, newKeys);
}

/** Whether two values differ in nothing but numbers, none of which is an id. */
function isNudged(before: ExactJson | undefined, after: ExactJson | undefined): boolean {
  if (before === after || (typeof before === 'number' && typeof after === 'number')) return true;
  if (!(before instanceof Object && after instanceof Object))
    return typeof after === 'number' && Number(before) === after;
  if (isObject(after) && childOf(before, 'id') !== childOf(after, 'id')) return false;
  return [...keysIn(after)].every((key) => isNudged(exactAt(before, key), exactAt(after, key)));
}
