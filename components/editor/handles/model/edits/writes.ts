import type { EditorDocument } from '../../../document/model/editor-document.js';
import { writeChanges } from '../../../document/model/write-changes.js';
import type { Json } from '../../../../core/model/json.js';
import { childOf, parentPointer, parsePointer } from '../../../../core/model/pointer.js';
import type { Write } from '../handle.js';

/** What is at a path, or else the default that its absence means. */
export function valueOrDefault(store: EditorDocument, path: string): Json | undefined {
  const value = store.get(path);
  if (value !== undefined || path === '') return value;
  const inDefault = childOf(valueOrDefault(store, parentPointer(path)), parsePointer(path).at(-1)!);
  return inDefault === undefined ? store.schemas.at(store.value, path).get('default') : inDefault;
}

/** Stores what a move has changed, as one change. */
export function applyWrites(store: EditorDocument, writes: readonly Write[]): void {
  store.batch(() => writes.forEach(({ path, value }) => applyWrite(store, path, value)));
}

/** A default that is written into comes into the document. */
export function applyWrite(store: EditorDocument, path: string, value: Json | undefined): void {
  const parent = parentPointer(path);
  // The place itself is read first: in a batch, reading the list that holds it would copy that list for every item.
  if (value !== undefined && path !== '' && store.get(path) === undefined && store.get(parent) === undefined)
    applyWrite(store, parent, valueOrDefault(store, parent));
  // One edit for a vector, and not one for each coordinate: a drag of thousands keeps every edit until it ends.
  if (value && Object.values(value).every((each) => typeof each === 'number')) store.set(path, value);
  else writeChanges(store, path, value);
}
