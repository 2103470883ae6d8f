// Adding, duplicating, deleting and reordering the items of a list.
import { css, html, nothing } from 'lit';
import { newItemOf } from '../../document/schema/defaults.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { consume } from '../../../core/dom.js';
import { addIcon, deleteIcon, duplicateIcon, gripIcon, icon } from '../../../core/controls/icons.js';
import type { JsonArray } from '../../../core/model/json.js';
import { clamp } from '../../../core/model/numbers.js';
import { childPointer } from '../../../core/model/pointer.js';
import { button } from '../../../core/controls/widgets.js';
import { deleteListener } from './delete-listener.js';
import { dragItem } from './drag-item.js';
import { fixedLength, lengthOf, materialize } from '../model/inspected-value.js';
import { isFull } from '../model/value-kind.js';
import type { Row, RowContext } from '../row-context.js';
import { addToEach } from './row-additions.js';
import { editEach } from '../row-edits.js';
import type { ItemTools, Piece } from '../row-parts.js';

export const listStyles = css`
  .grip {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--_size) - 6px);
    height: var(--_size);
    margin-inline-start: -3px;
    border-radius: var(--_radius);
    color: var(--_muted);
    cursor: grab;
    touch-action: none;
  }
  .grip:hover {
    color: var(--_text);
  }
  .grip .icon {
    stroke-width: 1.8;
  }
  .sorting {
    cursor: grabbing;
  }
  .sorting > .entry:not(.lifted) {
    transition: translate var(--_quick, 120ms);
  }
  .lifted {
    z-index: 1;
    border-radius: var(--_radius);
    background: var(--_surface);
    filter: drop-shadow(0 4px 8px rgb(0 0 0 / 0.4));
  }
`;

/** @param change Gets the path of an index in the list, which is each of the peers in turn. */
function editList(
  list: Row,
  context: RowContext,
  label: string,
  change: (store: EditorDocument, at: (index: number) => string) => void,
): void {
  editEach(list, context, label, (store, inspected) => {
    materialize(store, inspected, []);
    change(store, (index) => childPointer(inspected.path, index));
  });
}

export function renderAddItem(list: Row, context: RowContext): Piece {
  if (list.readOnly || (isFull(list) && lengthOf(list) === fixedLength(list))) return nothing;
  const label = context.texts.add(list.label);
  const press = (): void => {
    const item = list.options.newItem ?? newItemOf(list.declared.narrow(list.value ?? []), list.value);
    addToEach(list, context, label, (store, inspected) => {
      materialize(store, inspected, []);
      const path = childPointer(inspected.path, (store.get(inspected.path) as JsonArray).length);
      store.insert(path, item);
      return path;
    });
    list.state.open = true;
    context.refresh();
    if (list.state.run.isLong) context.reveal(childPointer(list.path, lengthOf(list)));
  };
  return button({ label, icon: addIcon, iconOnly: true, part: 'add', disabled: isFull(list), press });
}

export function itemTools(list: Row, item: Row, context: RowContext): ItemTools | undefined {
  const { texts } = context;
  const index = item.key as number;
  const length = lengthOf(list);
  // In a tuple each position has its own meaning.
  const first = fixedLength(list);
  if (list.readOnly || index < first) return undefined;

  const move = (wanted: number): void => {
    const to = clamp(wanted, first, length - 1);
    if (to === index) return;
    editList(list, context, texts.reorder(item.label), (store, at) => store.move(at(index), at(to)));
    context.announce(texts.moved(to + 1, length));
  };
  const duplicate = (): void =>
    addToEach(list, context, texts.duplicate(item.label), (store, inspected) => {
      materialize(store, inspected, []);
      const path = childPointer(inspected.path, index + 1);
      store.copy(childPointer(inspected.path, index), path);
      return path;
    });
  const remove = deleteListener(context, () =>
    editList(list, context, texts.delete(item.label), (store, at) => store.remove(at(index))),
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const distance = { ArrowUp: -1, ArrowDown: 1, Home: -length, End: length }[event.key];
    if (distance === undefined) return;
    consume(event);
    const grip = event.currentTarget as HTMLElement;
    move(index + distance);
    context.afterRender(() => grip.scrollIntoView({ block: 'nearest' }));
  };

  const isShortest = length <= (list.node.number('minItems') ?? 0);
  return {
    // A search hides the neighbours that an item would move past.
    grip: context.matches?.has(list.path)
      ? nothing
      : html`<button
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
    actions: [
      button({
        label: texts.duplicate(item.label),
        icon: duplicateIcon,
        iconOnly: true,
        part: 'duplicate',
        disabled: isFull(list),
        press: duplicate,
      }),
      button({
        label: texts.delete(item.label),
        icon: deleteIcon,
        iconOnly: true,
        part: 'delete',
        disabled: isShortest,
        press: remove,
      }),
    ],
  };
}
