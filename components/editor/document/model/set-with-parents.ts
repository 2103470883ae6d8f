import { parentPointer } from '../../../core/model/pointer.js';
import type { EditorDocument } from './editor-document.js';

/** Sets a value, and first makes an empty object for each parent that is missing. */
export function setWithParents(store: EditorDocument, pointer: string, value: unknown): void {
  const parent = parentPointer(pointer);
  if (pointer !== '' && store.get(parent) === undefined) setWithParents(store, parent, {});
  store.set(pointer, value);
}
