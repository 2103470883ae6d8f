// Adding and removing the list items that handles stand for.
import type { EditorDocument } from '../../../document/model/editor-document.js';
import { groupBy } from '../../../../core/model/snapshot/pair-items.js';
import { isArray } from '../../../../core/model/json.js';
import { childPointer, isIndex, isWithin, parentPointer } from '../../../../core/model/pointer.js';
import type { HandleTree } from '../handle-tree.js';
import type { Handle } from '../handle.js';
import { carriedBy } from '../selection.js';
import { applyWrites, valueOrDefault } from './writes.js';

/** Some items of one list. */
export interface Items {
  readonly list: string;
  /** In rising order. */
  readonly indexes: readonly number[];
}

/** The length that a list may not pass. */
export interface Refusal {
  readonly limit: 'fewest' | 'most';
  readonly count: number;
}

const indexOf = (item: string): number => Number(item.slice(item.lastIndexOf('/') + 1));
const depthOf = (path: string): number => path.split('/').length;

/** The nearest list item that holds a handle, if the canvas shows its list and may change it. */
export function itemOf(store: EditorDocument, tree: HandleTree, { site }: Handle): string | undefined {
  if (site.readOnly) return undefined;
  for (let path = site.path; path.length > tree.options.path.length; path = parentPointer(path)) {
    const list = parentPointer(path);
    if (isIndex(path.slice(list.length + 1)) && isArray(valueOrDefault(store, list))) return path;
  }
  return undefined;
}

/**
 * The items that some handles stand for: each that is one of them, or has no handle that would stay behind if they
 * moved. The deepest lists come first, so that changing one leaves the paths of the later ones as they are.
 */
export function itemsOf(store: EditorDocument, tree: HandleTree, handles: readonly Handle[]): Items[] {
  const chosen = new Set(handles);
  const isCarried = carriedBy(handles);
  const goesAlong = (handle: Handle): boolean => chosen.has(handle) || handle.minor || isCarried(handle);
  const sites = new Set(handles.filter(({ minor }) => !minor).map(({ site }) => site.path));
  const candidates = new Set(handles.flatMap((handle) => itemOf(store, tree, handle) ?? []));
  const items = new Set([...candidates].filter((item) => sites.has(item) || tree.below(item).every(goesAlong)));
  const isInAnother = (path: string): boolean =>
    path !== '' && (items.has(parentPointer(path)) || isInAnother(parentPointer(path)));

  const lists = new Map<string, number[]>();
  for (const item of items) {
    if (isInAnother(item)) continue;
    const list = parentPointer(item);
    if (!lists.has(list)) lists.set(list, []);
    lists.get(list)!.push(indexOf(item));
  }
  return [...lists]
    .map(([list, indexes]) => ({ list, indexes: indexes.sort((a, b) => a - b) }))
    .sort((a, b) => depthOf(b.list) - depthOf(a.list));
}

/** Why these items cannot all be added again, with a `sign` of 1, or removed, with -1. */
export function refusalOf(
  store: EditorDocument,
  tree: HandleTree,
  all: readonly Items[],
  sign: 1 | -1,
): Refusal | undefined {
  for (const { list, indexes } of all) {
    const value = (valueOrDefault(store, list) ?? []) as readonly never[];
    const node = store.schemas.at(store.value, list).narrow(value);
    // Each place of a tuple has a meaning of its own.
    const fixed = node.get('prefixItems') ? value.length : undefined;
    const fewest = fixed ?? node.number('minItems') ?? (tree.at(list)?.site.mark.kind === 'polygon' ? 3 : 0);
    const most = fixed ?? node.number('maxItems') ?? Infinity;
    if (sign < 0 && value.length - indexes.length < fewest) return { limit: 'fewest', count: fewest };
    if (sign > 0 && value.length + indexes.length > most) return { limit: 'most', count: most };
  }
  return undefined;
}

export function removeItems(store: EditorDocument, all: readonly Items[]): void {
  store.select([]);
  store.batch(() => {
    for (const { list, indexes } of all) {
      bringIn(store, list);
      for (const index of indexes.toReversed()) store.remove(childPointer(list, index));
    }
  });
}

/** Puts copies after the last of the items of each list, and selects them. */
export function copyItems(store: EditorDocument, all: readonly Items[]): void {
  store.select([]);
  const copies: string[] = [];
  // A copy in an outer list may shift the lists inside it, and with them the copies that were made there.
  for (const sameDepth of groupBy(all, ({ list }) => depthOf(list)).values()) {
    store.batch(() => {
      for (const { list, indexes } of sameDepth) {
        bringIn(store, list);
        for (const [count, index] of indexes.entries()) {
          copies.push(childPointer(list, indexes.at(-1)! + 1 + count));
          store.copy(childPointer(list, index), copies.at(-1)!);
        }
      }
    });
    store.select([...store.selection, ...copies.splice(0)]);
  }
}

/** Copies the item of a line that holds a member, and gives the path of the member's twin. */
export function splitAfter(store: EditorDocument, { path: list }: Handle, { path }: Handle): string {
  let item = path;
  while (parentPointer(item) !== list && isWithin(item, list)) item = parentPointer(item);
  copyItems(store, [{ list, indexes: [indexOf(item)] }]);
  return childPointer(list, indexOf(item) + 1) + path.slice(item.length);
}

/** A list that so far was only a default has to be in the document before its items can change. */
export function bringIn(store: EditorDocument, list: string): void {
  if (store.get(list) === undefined) applyWrites(store, [{ path: list, value: valueOrDefault(store, list) ?? [] }]);
}
