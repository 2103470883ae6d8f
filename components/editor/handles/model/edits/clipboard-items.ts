// List items on the clipboard. They are plain JSON: one item as it is, and several as a list.
import type { EditorDocument } from '../../../document/model/editor-document.js';
import { followPointers } from '../../../document/model/follow.js';
import { parseExactJson } from '../../../../core/load/model/json-text.js';
import { isArray, isObject, type Json } from '../../../../core/model/json.js';
import { childPointer, isIndex, isWithin, parentPointer } from '../../../../core/model/pointer.js';
import { modelState } from '../../../../core/model/shared-state.js';
import {
  exactAt,
  exactItems,
  exactText,
  listOf,
  rounded,
  type ExactJson,
} from '../../../../core/model/snapshot/long-integers.js';
import { groupBy } from '../../../../core/model/snapshot/pair-items.js';
import type { HandleTree } from '../handle-tree.js';
import type { Handle } from '../handle.js';
import { emptyLists } from './first-item.js';
import { bringIn, type Items } from './list-edits.js';
import { valueOrDefault } from './writes.js';

/** Some items, and the list to add them to. */
export interface Paste {
  readonly list: string;
  readonly items: readonly ExactJson[];
}

/** The text does not say which lists its items came from, so the document remembers that for its last copy. */
interface LastCopy {
  text?: string;
  root?: Json;
  lists?: readonly string[];
}

const lastCopyOf = /* @__PURE__ */ modelState<EditorDocument, LastCopy>('copied-items@1', () => ({}));

/** An item must share this part of its keys with the items of a list, or with their schema. */
const LEAST_LIKENESS = 0.5;

/** An empty list whose schema names no keys suits an item better than a list that shares only half of them. */
const UNKNOWN_LIKENESS = 0.6;

/** What a list gains over others that an item suits as well: the selection's first, then the one that the item came from. */
const PREFERENCE = { selected: 0.3, source: 0.2 };

/** An item is compared with this many of a list's items. */
const SAMPLE = 20;

export function copyText(store: EditorDocument, all: readonly Items[]): string {
  const copied = all.flatMap(({ list, indexes }) => {
    const value = valueOrDefault(store, list);
    return indexes.map((index) => ({ list, item: exactAt(value, index)! }));
  });
  const text = exactText(copied.length === 1 ? copied[0]!.item : listOf(copied.map(({ item }) => item)));
  Object.assign(lastCopyOf(store), { text, root: store.value, lists: copied.map(({ list }) => list) });
  return text;
}

/** Where the items in a text would go. Nothing if it is not JSON, or if an item suits no list that the canvas shows. */
export function planPaste(
  store: EditorDocument,
  tree: HandleTree,
  text: string,
  selected: readonly Handle[],
): Paste[] | undefined {
  const value = parsed(text);
  if (value === undefined) return undefined;
  const last = lastCopyOf(store);
  const sources = last.text === text ? followPointers(last.lists!, last.root, store.value) : [];
  // Items from several lists go back to those, whatever is selected.
  const chosen = new Set(new Set(sources).size > 1 ? [] : listsHolding(store, tree, selected.slice(-1)));
  const empty = emptyLists(store, tree.options.path).map(({ path }) => path);
  const lists = [...new Set([...chosen, ...listsHolding(store, tree, tree.handles), ...empty])];

  const openSources = new Set([...new Set(sources)].filter((list) => list !== undefined && mayGrow(store, tree, list)));

  const plan = (items: readonly ExactJson[]): Paste[] | undefined => {
    const targets = items.map((item, index) => {
      const source = sources[index];
      const open = openSources.has(source) ? [source!] : [];
      // There may be thousands of items and of lists. Many items with a known source try only that and the selection's.
      const candidates = [...open, ...(items.length > SAMPLE && open.length > 0 ? chosen : lists)];
      return bestList(store, rounded(item), candidates, { chosen, source });
    });
    if (items.length === 0 || targets.includes(undefined)) return undefined;
    const groups = groupBy([...items.keys()], (index) => targets[index]!);
    return [...groups].map(([list, indexes]) => ({
      list: list as string,
      items: indexes.map((index) => items[index]!),
    }));
  };
  const asSeveral = (): Paste[] | undefined => (isArray(value) ? plan(exactItems(value)) : undefined);
  return sources.length > 1 ? asSeveral() : (plan([value]) ?? asSeveral());
}

/** Adds the items at the ends of their lists, or after a selected item, and selects them. */
export function pasteItems(store: EditorDocument, pastes: readonly Paste[], after: string | undefined): void {
  store.select([]);
  // An insertion shifts the lists inside its own, so those go first. The selection follows.
  for (const { list, items } of pastes.toSorted((a, b) => b.list.length - a.list.length)) {
    const paths: string[] = [];
    store.batch(() => {
      bringIn(store, list);
      const { length } = store.get(list) as readonly Json[];
      const isInList = after !== undefined && after !== list && isWithin(after, list);
      const start = isInList ? parseInt(after.slice(list.length + 1)) + 1 : length;
      for (const [count, item] of items.entries()) {
        paths.push(childPointer(list, start + count));
        store.insert(paths.at(-1)!, item);
      }
    });
    store.select([...store.selection, ...paths]);
  }
}

function parsed(text: string): ExactJson | undefined {
  try {
    return parseExactJson(text);
  } catch {
    return undefined;
  }
}

/** The lists around some handles that the canvas may change, the innermost first. */
function listsHolding(store: EditorDocument, tree: HandleTree, handles: readonly Handle[]): string[] {
  const lists = new Set<string>();
  for (const { site } of handles.filter(({ site }) => !site.readOnly)) {
    for (let path = site.path; path.length > tree.options.path.length; path = parentPointer(path))
      if (isIndex(path.slice(path.lastIndexOf('/') + 1))) lists.add(parentPointer(path));
  }
  return [...lists].filter((list) => isArray(valueOrDefault(store, list)));
}

function mayGrow(store: EditorDocument, { options }: HandleTree, list: string): boolean {
  const isBarred = options.flags?.isLocked(list) || options.flags?.isHidden(list);
  const isReadOnly = (path: string): boolean =>
    store.schemas.at(store.value, path).get('readOnly') === true || (path !== '' && isReadOnly(parentPointer(path)));
  return isWithin(list, options.path) && isArray(valueOrDefault(store, list)) && !isBarred && !isReadOnly(list);
}

function bestList(
  store: EditorDocument,
  item: Json,
  lists: readonly string[],
  { chosen, source }: { readonly chosen: ReadonlySet<string>; readonly source: string | undefined },
): string | undefined {
  const mayBeItem = isObject(item) || (isArray(item) && typeof item[0] === 'number');
  let [best, most]: [string | undefined, number] = [undefined, 0];
  for (const list of lists) {
    const items = (valueOrDefault(store, list) ?? []) as readonly Json[];
    const node = store.schemas.at(store.value, list).narrow(items).child(items.length);
    const declared = node.narrow(item).keys;
    const shapes = [...items.slice(0, SAMPLE).map(shapeOf), declared];
    const hasNoModel = items.length === 0 && declared.length === 0 && mayBeItem;
    const likeness =
      list === source
        ? 1
        : hasNoModel
          ? UNKNOWN_LIKENESS
          : Math.max(...shapes.map((each) => overlap(shapeOf(item), each)));
    const score = likeness + (chosen.has(list) ? PREFERENCE.selected : 0) + (list === source ? PREFERENCE.source : 0);
    if (likeness >= LEAST_LIKENESS && score > most && node.accepts(item)) [best, most] = [list, score];
  }
  return best;
}

/** The keys of an object, or else the type of a value. */
function shapeOf(value: Json): readonly string[] {
  if (isObject(value)) return Object.keys(value);
  return [isArray(value) ? `[${shapeOf(value[0] ?? null).join()}]` : `(${typeof value})`];
}

function overlap(a: readonly unknown[], b: readonly unknown[]): number {
  const all = new Set([...a, ...b]).size;
  return all && (a.length + b.length - all) / all;
}
