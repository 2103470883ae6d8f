import type { EditorDocument } from '../../document/model/editor-document.js';
import { isArray, isObject, type Json } from '../../foundation/model/json.js';
import { childOf, childPointer, isWithin, parentPointer, parsePointer } from '../../foundation/model/pointer.js';
import type { Write } from './handle.js';

interface Change {
  /** The rest of the way down. */
  readonly keys: readonly string[];
  readonly value: Json | undefined;
}

/** What is at a path, or else the default that its absence means. */
export function valueOrDefault(store: EditorDocument, path: string): Json | undefined {
  const value = store.get(path);
  if (value !== undefined || path === '') return value;
  const inDefault = childOf(valueOrDefault(store, parentPointer(path)), parsePointer(path).at(-1)!);
  return inDefault === undefined ? store.schemas.at(store.value, path).get('default') : inDefault;
}

/**
 * Makes one write of several, at the branch that holds them all, so that a list is copied once and not for each of its
 * items. A default that is written into comes into the document.
 */
export function joinWrites(store: EditorDocument, writes: readonly Write[]): Write | undefined {
  let branch = writes[0]?.path;
  if (branch === undefined) return undefined;
  for (const { path, value } of writes) {
    while (!isWithin(value === undefined ? parentPointer(path) : path, branch)) branch = parentPointer(branch);
  }
  while (branch !== '' && store.get(parentPointer(branch)) === undefined) branch = parentPointer(branch);
  const { length } = branch;
  const changes = writes.map(({ path, value }) => ({ keys: parsePointer(path.slice(length)), value }));
  return { path: branch, value: changed(store, branch, store.get(branch), changes) };
}

export function applyWrites(store: EditorDocument, writes: readonly Write[]): void {
  const write = joinWrites(store, writes);
  if (write?.value !== undefined) store.set(write.path, write.value);
}

function changed(store: EditorDocument, path: string, value: Json | undefined, changes: Change[]): Json | undefined {
  const whole = changes.find(({ keys }) => keys.length === 0);
  if (whole) return whole.value;
  const base = value ?? valueOrDefault(store, path);
  if (!isArray(base) && !isObject(base)) return value;

  const byKey = new Map<string, Change[]>();
  for (const { keys, value } of changes) {
    const [key = '', ...rest] = keys;
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)!.push({ keys: rest, value });
  }
  const fields = [...byKey].map(
    ([key, below]) => [key, changed(store, childPointer(path, key), childOf(base, key), below)] as const,
  );
  // The document leaves out a property that is undefined.
  if (!isArray(base)) return { ...base, ...Object.fromEntries(fields) } as Json;
  const items = [...base];
  for (const [key, item] of fields) if (item !== undefined) items[Number(key)] = item;
  return items;
}
