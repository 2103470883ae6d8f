import { isArray, type Json } from '../../../core/model/json.js';
import { childOf, childPointer, isWithin, parentPointer, parsePointer, valueAt } from '../../../core/model/pointer.js';
import type { Edit } from './edit.js';
import { isContainer } from '../../../core/model/snapshot/identity.js';
import { invertPairs, pairVersions, type Pairs } from '../../../core/model/snapshot/pair-items.js';

/**
 * Where the values at some pointers are in a later version of the root, however many edits lie between. A pointer
 * follows its list items by their identity, and gives nothing if its value is gone. It does not follow a renamed key.
 */
export function followPointers(pointers: readonly string[], before?: Json, after?: Json): (string | undefined)[] {
  const newIndexes = new Map<Json, Pairs>();
  const keyAfter = (old: Json | undefined, next: Json | undefined, key: string): string | number | undefined => {
    if (old === next || !isArray(old) || !isArray(next)) return key;
    if (!newIndexes.has(old)) newIndexes.set(old, invertPairs(pairVersions(old, next), old.length));
    return newIndexes.get(old)![Number(key)];
  };
  return pointers.map((pointer) => {
    let [old, next, path] = [before, after, ''];
    for (const key of parsePointer(pointer)) {
      const oldChild = childOf(old, key);
      // A place that shows a default has no value in the document, and goes with its parent.
      const nextKey = oldChild === undefined ? key : keyAfter(old, next, key);
      if (nextKey === undefined) return undefined;
      [old, next, path] = [oldChild, childOf(next, String(nextKey)), childPointer(path, nextKey)];
      if (old !== undefined && next === undefined) return undefined;
    }
    return path;
  });
}

/** Where the value at `pointer` is after an edit, or nothing if it is gone. `before` and `after` are the roots. */
export function followPointer(pointer: string, edit: Edit, before?: Json, after?: Json): string | undefined {
  const inList = (root: Json | undefined, path: string): boolean =>
    path !== '' && isArray(valueAt(root, parentPointer(path)));

  const afterRemoval = (path: string): string | undefined => {
    if (isWithin(pointer, path)) return undefined;
    return inList(before, path) ? shift(pointer, path, -1) : pointer;
  };
  const afterReplacement = (from: string, path: string): string | undefined =>
    isWithin(from, path) && valueAt(after, from) === undefined ? undefined : from;
  const afterAddition = (from: string, path: string): string | undefined =>
    inList(after, path) ? shift(from, path, 1) : afterReplacement(from, path);

  switch (edit.op) {
    case 'set':
      return isWithin(parentPointer(pointer), edit.path)
        ? followPointers([pointer], before, after)[0]
        : afterReplacement(pointer, edit.path);
    case 'add':
      return afterAddition(pointer, edit.path);
    case 'remove':
      return afterRemoval(edit.path);
    case 'move': {
      const stayed = afterRemoval(edit.from);
      return stayed === undefined ? edit.path + pointer.slice(edit.from.length) : afterAddition(stayed, edit.path);
    }
  }
}

/** Where some pointers are after some edits, less those whose values are gone. A `move` has to come by itself. */
export function followEdits(
  pointers: readonly string[],
  edits: readonly Edit[],
  before?: Json,
  after?: Json,
): readonly string[] {
  // Replacing plain values moves nothing, and a drag does little else.
  if (edits.every(({ op, path }) => op === 'set' && !isContainer(valueAt(before, path)))) return pointers;
  const only = edits.length === 1 && edits[0]!.op !== 'set' ? edits[0] : undefined;
  const followed = only
    ? pointers.map((pointer) => followPointer(pointer, only, before, after))
    : followPointers(pointers, before, after);
  return followed.filter((pointer) => pointer !== undefined);
}

/** Moves a pointer along its list if it lies in the item `first` or a later one. */
function shift(pointer: string, first: string, by: number): string {
  const list = `${parentPointer(first)}/`;
  if (!pointer.startsWith(list)) return pointer;
  const [index, ...rest] = pointer.slice(list.length).split('/');
  return Number(index) >= Number(first.slice(list.length)) ? list + [Number(index) + by, ...rest].join('/') : pointer;
}
