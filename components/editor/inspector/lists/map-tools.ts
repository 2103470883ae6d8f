// Adding, renaming and deleting the entries of a map.
import { css, html, nothing } from 'lit';
import { blankOf } from '../../document/schema/defaults.js';
import { renameIcon } from '../../fields/icons.js';
import { textEntry } from '../../fields/text-entry.js';
import { addIcon, deleteIcon } from '../../../core/controls/icons.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import { button } from '../../../core/controls/widgets.js';
import { deleteListener } from './delete-listener.js';
import { checkKey, freeKey } from '../model/map-keys.js';
import { withPeers, materialize } from '../model/inspected-value.js';
import type { EntryElement, Row, RowContext } from '../row-context.js';
import { addToEach } from './row-additions.js';
import { editEach } from '../row-edits.js';
import type { ItemTools, Piece } from '../row-parts.js';

export const mapStyles = css`
  .pair > span.tools {
    flex: 0 0 calc(2 * var(--_size));
  }
  .box.key {
    flex: 1;
    padding-inline: 4px;
  }
`;

function startRenaming(state: Row['state'], from: Element, context: RowContext): void {
  const root = from.getRootNode() as ShadowRoot;
  state.renaming = true;
  context.refresh();
  context.afterRender(() => {
    const boxes = [...root.querySelectorAll<HTMLInputElement>('.key')];
    const box = boxes.find((each) => each.closest<EntryElement>('.entry')?.state === state);
    box?.focus();
    box?.select();
  });
}

export function renderAddEntry(map: Row, context: RowContext): Piece {
  if (map.readOnly) return nothing;
  const label = context.texts.add(map.label);
  const key = freeKey(map);
  const press = ({ target }: Event): void => {
    const name = key as string;
    addToEach(map, context, label, (store, inspected) => {
      const patterns = inspected.node.get('patternProperties') ?? {};
      const declared = inspected.node.child(name);
      // Until it has its name, an entry may fit no pattern.
      const node = Object.values(patterns).length > 0 ? declared.with(...Object.values(patterns)) : declared;
      materialize(store, inspected);
      const path = childPointer(inspected.path, name);
      if (childOf(inspected.value, name) === undefined) store.set(path, blankOf(node));
      return path;
    });
    context.reveal(childPointer(map.path, name));
    startRenaming(map.state.property(name), target as Element, context);
  };
  return button({ label, icon: addIcon, iconOnly: true, part: 'add', disabled: key === undefined, press });
}

export function entryTools(map: Row, entry: Row, context: RowContext): ItemTools | undefined {
  if (map.readOnly) return undefined;
  const { texts } = context;
  const key = entry.key as string;
  const rename = (name: string): boolean => {
    if (name === key) return true;
    try {
      for (const inspected of withPeers(map)) checkKey(inspected, name);
    } catch (cause) {
      context.refuse(entry.label, cause);
      return false;
    }
    map.state.rename(key, name);
    editEach(map, context, texts.rename(key), (store, inspected) => {
      materialize(store, inspected);
      store.rename(childPointer(inspected.path, key), name);
    });
    return true;
  };
  const stop = (): void => {
    entry.state.renaming = false;
    context.refuse(entry.label);
    context.refresh();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const element = (event.target as Element).closest('.entry');
    const leave = (): void => {
      stop();
      context.afterRender(() => element?.querySelector<HTMLElement>('[part~=rename]')?.focus());
    };
    // The microtask runs after the box has handled the key. The box is then clean again, unless the name was refused.
    if (event.key === 'Escape') event.stopPropagation();
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    const box = event.target as Element;
    queueMicrotask(() => box.hasAttribute('data-clean') && leave());
  };
  // A window that loses the focus leaves it in the box.
  const onBlur = ({ target }: Event): void =>
    queueMicrotask(() => ((target as Element).getRootNode() as ShadowRoot).activeElement !== target && stop());
  const remove = deleteListener(context, () =>
    editEach(map, context, texts.delete(entry.label), (store, inspected) => {
      materialize(store, inspected);
      store.remove(childPointer(inspected.path, key));
    }),
  );
  const start = ({ target }: Event): void => startRenaming(entry.state, target as Element, context);
  if (entry.state.renaming) {
    const name = html`<input
      part="box input"
      class="box key"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-label=${texts.nameOf(entry.label)}
      ${textEntry({ text: key, commit: rename })}
      @keydown=${onKeyDown}
      @blur=${onBlur}
    />`;
    return { name, actions: nothing };
  }
  return {
    actions: [
      button({ label: texts.rename(entry.label), icon: renameIcon, iconOnly: true, part: 'rename', press: start }),
      button({ label: texts.delete(entry.label), icon: deleteIcon, iconOnly: true, part: 'delete', press: remove }),
    ],
  };
}
