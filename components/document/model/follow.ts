import { isArray, type Json } from '../../foundation/model/json.js';
import { isWithin, parentPointer, valueAt } from '../../foundation/model/pointer.js';
import type { Edit } from './edit.js';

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
      return afterReplacement(pointer, edit.path);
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

/** Moves a pointer along its list if it lies in the item `first` or a later one. */
function shift(pointer: string, first: string, by: number): string {
  const list = `${parentPointer(first)}/`;
  if (!pointer.startsWith(list)) return pointer;
  const [index, ...rest] = pointer.slice(list.length).split('/');
  return Number(index) >= Number(first.slice(list.length)) ? list + [Number(index) + by, ...rest].join('/') : pointer;
}
