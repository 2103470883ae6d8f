import { parentPointer } from '../../../core/model/pointer.js';

/** The pointers above one, from its parent to the root. */
export function ancestorsOf(pointer: string): string[] {
  const ancestors: string[] = [];
  for (let path = pointer; path !== ''; path = parentPointer(path)) ancestors.push(parentPointer(path));
  return ancestors;
}
