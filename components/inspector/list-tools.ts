// Adding, duplicating, deleting and reordering the items of a list.
import { html, nothing } from 'lit';
import { newItemOf } from '../document/model/defaults.js';
import type { EditorDocument } from '../document/model/editor-document.js';
import { consume } from '../foundation/dom.js';
import { addIcon, deleteIcon, duplicateIcon, gripIcon, icon } from '../foundation/icons.js';
import { isArray } from '../foundation/model/json.js';
import { clamp } from '../foundation/model/numbers.js';
import { childPointer } from '../foundation/model/pointer.js';
import { button } from '../foundation/widgets.js';
import { dragItem } from './drag-item.js';
import { materialize } from './model/place.js';
import type { Row, RowContext } from './row-context.js';
import type { ItemTools, Piece } from './row-parts.js';

export function lengthOf(list: Row): number {
  return isArray(list.value) ? list.value.length : 0;
}

/** In a tuple each place has its own meaning. */
const isFixed = (list: Row): boolean =>
  list.readOnly || (list.node.get('prefixItems') !== undefined && lengthOf(list) > 0);
const isFull = (list: Row): boolean => lengthOf(list) >= (list.node.number('maxItems') ?? Infinity);

function editList(list: Row, context: RowContext, label: string, change: (store: EditorDocument) => void): void {
  context.edit(label, (store) => {
    materialize(store, list, []);
    change(store);
  });
}

export function renderAdd(list: Row, context: RowContext): Piece {
  if (isFixed(list)) return nothing;
  const label = context.texts.add(list.label);
  const press = (): void => {
    const item = list.options.newItem ?? newItemOf(list.declared.narrow(list.value ?? []), list.value);
    editList(list, context, label, (store) => store.insert(`${list.path}/-`, item));
    context.setOpen(list.state, true);
  };
  return button({ label, icon: addIcon, iconOnly: true, part: 'add', disabled: isFull(list), press });
}

export function itemTools(list: Row, item: Row, context: RowContext): ItemTools | undefined {
  if (isFixed(list)) return undefined;
  const { texts } = context;
  const index = item.key as number;
  const length = lengthOf(list);

  const move = (to: number): void => {
    if (to === index) return;
    editList(list, context, texts.reorder(item.label), (store) => store.move(item.path, childPointer(list.path, to)));
    context.announce(texts.moved(to + 1, length));
  };
  const duplicate = (): void =>
    editList(list, context, texts.duplicate(item.label), (store) =>
      store.copy(item.path, childPointer(list.path, index + 1)),
    );
  const remove = (event: Event): void => {
    const element = (event.target as Element).closest('.item');
    const neighbour = element?.nextElementSibling ?? element?.previousElementSibling;
    const next =
      neighbour?.querySelector<HTMLElement>('[part~=delete]') ??
      element?.parentElement?.closest('.branch')?.querySelector<HTMLElement>('[part~=add]');
    editList(list, context, texts.delete(item.label), (store) => store.remove(item.path));
    context.afterRender(() => next?.focus({ preventScroll: true }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const distance = { ArrowUp: -1, ArrowDown: 1, Home: -length, End: length }[event.key];
    if (distance === undefined) return;
    consume(event);
    const grip = event.currentTarget as HTMLElement;
    move(clamp(index + distance, 0, length - 1));
    context.afterRender(() => grip.scrollIntoView({ block: 'nearest' }));
  };

  const isShortest = length <= (list.node.number('minItems') ?? 0);
  return {
    grip: html`<button
      type="button"
      part="grip"
      class="grip"
      aria-label=${texts.reorder(item.label)}
      title=${texts.reorderHint}
      @pointerdown=${(press: PointerEvent) => dragItem(press, move)}
      @keydown=${onKeyDown}
    >
      ${icon(gripIcon)}
    </button>`,
    actions: html`<span class="tools">
      ${button({ label: texts.duplicate(item.label), icon: duplicateIcon, iconOnly: true, part: 'duplicate', disabled: isFull(list), press: duplicate })}
      ${button({ label: texts.delete(item.label), icon: deleteIcon, iconOnly: true, part: 'delete', disabled: isShortest, press: remove })}
    </span>`,
  };
}
