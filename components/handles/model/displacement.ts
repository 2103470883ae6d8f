import type { DocumentChange } from '../../document/model/editor-document.js';
import { followPointer } from '../../document/model/follow.js';
import type { Json } from '../../foundation/model/json.js';
import { isWithin, parentPointer, valueAt } from '../../foundation/model/pointer.js';

/** Whether a change took away the value at one of some paths, or may have put another item in its place. */
export function displaces(
  { cause, edits }: DocumentChange,
  paths: readonly string[],
  before?: Json,
  after?: Json,
): boolean {
  if (cause === 'live') return false;
  // A number has no identity, so it goes by what holds it.
  const identityIn = (root: Json | undefined, path: string): unknown => {
    const value = valueAt(root, path);
    return typeof value === 'object' ? value : valueAt(root, parentPointer(path));
  };
  return edits.some((edit) =>
    paths.some((path) => {
      if (edit.op !== 'set') return followPointer(path, edit, before, after) !== path;
      if (edit.path === path) return valueAt(after, path) === null;
      return isWithin(path, edit.path) && identityIn(before, path) !== identityIn(after, path);
    }),
  );
}
