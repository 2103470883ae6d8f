// Adding, duplicating, deleting and reordering things. Each of them is an item of a list.
import type { JsonArray } from '../../../core/model/json.js';
import { childPointer, parsePointer } from '../../../core/model/pointer.js';
import { groupBy } from '../../../core/model/snapshot/pair-items.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import type { Variant } from '../../document/schema/union.js';
import type { Items } from '../../handles/model/edits/list-edits.js';
import type { Branch } from './branch.js';
import type { TreeNode } from './tree-node.js';

const lengthOf = (list: Branch): number => (list.value as JsonArray).length;

/** Each place of a tuple has a meaning of its own. */
export const isFixed = (list: Branch): boolean => list.readOnly || list.node.get('prefixItems') !== undefined;

/** Whether a list may get longer by a count, or with a negative one shorter. */
export function allowsChange(list: Branch, count: number): boolean {
  const length = lengthOf(list) + count;
  const { node } = list;
  return (
    !isFixed(list) &&
    (count < 0 ? length >= (node.number('minItems') ?? 0) : length <= (node.number('maxItems') ?? Infinity))
  );
}

/**
 * The items that some nodes stand for, with the deepest lists first. A node inside another goes along with that one.
 * It is empty unless every list can take its items again, with a `sign` of 1, or do without them, with -1.
 */
export function itemsOf(nodes: ReadonlySet<TreeNode>, sign: 1 | -1): Items[] {
  const isInAnother = ({ parent }: TreeNode): boolean =>
    !!parent && ((nodes.has(parent) && !!parent.holder) || isInAnother(parent));
  const outermost = [...nodes].filter((node) => node.holder && !isInAnother(node));
  const lists = [...groupBy(outermost, (node) => node.holder).values()].map(
    (items) => [items[0]!.holder!, items] as const,
  );
  if (!lists.every(([list, items]) => allowsChange(list, sign * items.length))) return [];
  return lists
    .map(([list, items]) => ({
      list: list.path,
      indexes: items.map(({ branch }) => branch.key as number).sort((a, b) => a - b),
    }))
    .sort((a, b) => parsePointer(b.list).length - parsePointer(a.list).length);
}

/** Appends an item, and selects it. With no schema to go by, it is a copy of the last thing in the list. */
export function addThing(store: EditorDocument, { list, children }: TreeNode, variant?: Variant): void {
  const path = childPointer(list!.path, lengthOf(list!));
  const blank = list!.blankItem(variant);
  if (blank === null && children.length > 0) store.copy(children.at(-1)!.path, path);
  else store.insert(path, blank);
  store.select([path]);
}

/** Moves some items of a list together, in their order, to the gap before the item that is at the index `gap` now. */
export function moveItems(store: EditorDocument, { list, indexes }: Items, gap: number): void {
  const move = (from: number, to: number): void => store.move(childPointer(list, from), childPointer(list, to));
  const above = indexes.filter((index) => index < gap);
  above.toReversed().forEach((index, count) => move(index, gap - 1 - count));
  indexes.slice(above.length).forEach((index, count) => move(index, gap + count));
}
