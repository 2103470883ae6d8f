// Compares two versions of a document, and joins the changes of both.
import { isArray, isObject, jsonEqual, type Json } from '../../foundation/model/json.js';
import { childOf, childPointer } from '../../foundation/model/pointer.js';

type Version = Json | undefined;

/** A value to set, or with `undefined` a key to remove. */
export interface Change {
  readonly path: string;
  readonly value: Version;
  /** Whether it overwrites a change of the other version. */
  readonly isConflict: boolean;
}

const keysOf = (...containers: object[]): string[] => [...new Set(containers.flatMap(Object.keys))];

/** How many values differ. An item or a key that only one version has counts as one, whatever it holds. */
export function countDifferences(a: Version, b: Version): number {
  if (a === b) return 0;
  if (isArray(a) && isArray(b) && a.length !== b.length) {
    // One inserted item shifts all that follow, so the items are compared wherever they stand.
    return Math.max(countMissing(a, b), countMissing(b, a));
  }
  if (!(isArray(a) && isArray(b)) && !(isObject(a) && isObject(b))) return 1;
  return keysOf(a, b).reduce((count, key) => count + countDifferences(childOf(a, key), childOf(b, key)), 0);
}

function countMissing(items: readonly Json[], from: readonly Json[]): number {
  const counts = new Map<string, number>();
  const add = (item: Json, by: number): number => {
    const text = JSON.stringify(item);
    return counts.set(text, (counts.get(text) ?? 0) + by).get(text)!;
  };
  for (const item of from) add(item, 1);
  return items.filter((item) => add(item, -1) < 0).length;
}

/**
 * The changes that add to `mine` what `theirs` did to `base`. Two changes inside one item of a list are a conflict too,
 * because one side may have moved another item to that index.
 */
export function mergeChanges(base: Version, mine: Version, theirs: Version, path = ''): Change[] {
  if (jsonEqual(theirs, base) || jsonEqual(theirs, mine)) return [];
  const areObjects = isObject(base) && isObject(mine) && isObject(theirs);
  const areAligned = isArray(base) && [mine, theirs].every((list) => isArray(list) && list.length === base.length);
  if (!areObjects && !areAligned) return [{ path, value: theirs, isConflict: !jsonEqual(mine, base) }];

  const children = keysOf(base as object, theirs as object).map((key) => {
    const [baseChild, myChild, theirChild] = [base, mine, theirs].map((each) => childOf(each, key));
    const changes = mergeChanges(baseChild, myChild, theirChild, childPointer(path, key));
    return { changes, isContested: changes.length > 0 && !jsonEqual(myChild, baseChild) };
  });
  if (areAligned && children.some(({ isContested }) => isContested)) return [{ path, value: theirs, isConflict: true }];
  return children.flatMap(({ changes }) => changes);
}

/** Whether two texts have the same integers beyond 2^53, in the same order. Their values cannot tell, being rounded. */
export function hasSameLongIntegers(a: string, b: string): boolean {
  const integersOf = (text: string): string => text.match(/(?<![\d.])\d{16,}/g)?.join() ?? '';
  return integersOf(a) === integersOf(b);
}
