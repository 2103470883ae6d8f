import { isArray, isObject, jsonEqual } from '../../../core/model/json.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { EditorDocument } from './editor-document.js';
import {
  agreesWith,
  exactAt,
  exactItems,
  exactText,
  type ExactJson,
} from '../../../core/model/snapshot/long-integers.js';

type Items = readonly ExactJson[];

/**
 * Gives a place a new value by writing only the values inside that differ. `undefined` removes it.
 * Setting a whole list would leave the document to guess which new item is which old one, and so where each comment goes.
 */
export function writeChanges(store: EditorDocument, path: string, value: unknown): void {
  store.batch(() => write(store, path, value));
}

function write(store: EditorDocument, path: string, value: unknown): void {
  const old = store.get(path);
  if (value === undefined) {
    if (old !== undefined) store.remove(path);
  } else if (isObject(old) && isPlainObject(value)) {
    for (const key of new Set([...Object.keys(old), ...Object.keys(value)])) {
      const child = exactAt(value, key);
      if (child !== exactAt(old, key)) write(store, childPointer(path, key), child);
    }
  } else if (!isArray(old) || !isArray(value) || !writeItems(store, path, exactItems(old), exactItems(value)))
    store.set(path, value);
}

/** Writes items that changed in their places, or that came or went in one stretch. False for any other change. */
function writeItems(store: EditorDocument, path: string, old: Items, items: Items): boolean {
  // The document refuses such a list, and names the place.
  if ((items as unknown[]).includes(undefined)) return false;
  if (old.length === items.length) {
    const changed = [...old.keys()].filter((index) => !agreesWith(old[index], items[index]));
    const at = (list: Items): Items => changed.map((index) => list[index]!);
    if (changed.length > 1 && isReordered(at(old), at(items))) return false;
    for (const index of changed) write(store, childPointer(path, index), items[index]);
    return true;
  }
  const [shorter, longer] = old.length < items.length ? [old, items] : [items, old];
  const count = longer.length - shorter.length;
  let start = 0;
  while (start < shorter.length && shorter[start] === longer[start]) start++;
  if (!shorter.every((item, index) => index < start || item === longer[index + count])) return false;
  for (let step = 0; step < count; step++) {
    if (longer === items) store.insert(childPointer(path, start + step), items[start + step]);
    else store.remove(childPointer(path, start + count - 1 - step));
  }
  return true;
}

/** Whether old items have come to other places. A number, as in a position, belongs to its place. */
function isReordered(old: Items, items: Items): boolean {
  if (old.every((item) => typeof item === 'number' || typeof item === 'bigint')) return false;
  const known = new Set(old);
  const sorted = (list: Items): string[] => list.map((item) => exactText(item)).sort();
  return items.some((item) => known.has(item)) || jsonEqual(sorted(old), sorted(items));
}

/** An instance of a class is the document's to convert or to refuse. */
function isPlainObject(value: unknown): value is object {
  return isObject(value) && Object.getPrototypeOf(value) === Object.prototype && !('toJSON' in value);
}
