// Compares two versions of a document, and joins the changes of both.
import { isArray, isObject } from '../../../core/model/json.js';
import { childPointer } from '../../../core/model/pointer.js';
import { exactAt, exactEqual, exactText, type ExactJson } from '../../../core/model/snapshot/long-integers.js';

type Version = ExactJson | undefined;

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
    const [first, second] = [a, b].map((list) => list.map((_, index) => exactText(exactAt(list, index)!)));
    return Math.max(countMissing(first!, second!), countMissing(second!, first!));
  }
  if (!(isArray(a) && isArray(b)) && !(isObject(a) && isObject(b))) return exactEqual(a, b) ? 0 : 1;
  return keysOf(a, b).reduce((count, key) => count + countDifferences(exactAt(a, key), exactAt(b, key)), 0);
}

function countMissing(texts: readonly string[], from: readonly string[]): number {
  const counts = new Map<string, number>();
  const add = (text: string, by: number): number => counts.set(text, (counts.get(text) ?? 0) + by).get(text)!;
  for (const text of from) add(text, 1);
  return texts.filter((text) => add(text, -1) < 0).length;
}

/**
 * The changes that add to `mine` what `theirs` did to `base`. Two changes inside one item of a list are a conflict too,
 * because one side may have moved another item to that index.
 */
export function mergeChanges(base: Version, mine: Version, theirs: Version, path = ''): Change[] {
  if (exactEqual(theirs, base) || exactEqual(theirs, mine)) return [];
  const areObjects = isObject(base) && isObject(mine) && isObject(theirs);
  const areAligned = isArray(base) && [mine, theirs].every((list) => isArray(list) && list.length === base.length);
  if (!areObjects && !areAligned) return [{ path, value: theirs, isConflict: !exactEqual(mine, base) }];

  const children = keysOf(base as object, theirs as object).map((key) => {
    const [baseChild, myChild, theirChild] = [base, mine, theirs].map((each) => exactAt(each, key));
    const changes = mergeChanges(baseChild, myChild, theirChild, childPointer(path, key));
    return { changes, isContested: changes.length > 0 && !exactEqual(myChild, baseChild) };
  });
  if (areAligned && children.some(({ isContested }) => isContested)) return [{ path, value: theirs, isConflict: true }];
  return children.flatMap(({ changes }) => changes);
}
