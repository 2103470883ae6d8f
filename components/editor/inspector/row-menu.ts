// The menu of a row: reset, copy, paste and remove.
import { css, html, nothing, render, type ReactiveControllerHost } from 'lit';
import { readClipboard, writeClipboard } from '../../core/clipboard.js';
import { deleteClick } from '../../core/controls/delete-click.js';
import { consume, deepActiveElement } from '../../core/dom.js';
import type { Json } from '../../core/model/json.js';
import { Popup } from '../../core/overlay/popup.js';
import { canRemove, canReset, pastedValue, replaceValue, resetValue } from './model/branch-edits.js';
import { copyText } from './model/clipboard.js';
import { withPeers } from './model/inspected-value.js';
import type { Row, RowContext, RowElement } from './row-context.js';
import { editEach, write } from './row-edits.js';

export const menuStyles = css`
  .menu button {
    display: block;
    width: 100%;
    min-width: 132px;
    height: var(--_size);
    padding: 0 8px;
    border-radius: var(--_radius);
    text-align: start;
  }
  .menu button:focus {
    background: var(--_chosen);
    outline-color: transparent;
  }
`;

interface Action {
  readonly label: string;
  readonly enabled: boolean;
  run(): unknown;
}

export function paste(row: Row, context: RowContext, text: string): void {
  if (row.readOnly) return;
  try {
    const value = pastedValue(row, text);
    if (row.options.write) return write(row, context, value);
    editEach(row, context, row.label, (store, inspected) => replaceValue(store, inspected, value));
  } catch (cause) {
    context.refuse(row.label, cause);
  }
}

/** What a drag of the label column does, for the keyboard. */
function labelColumnActions(entry: RowElement, { labelColumn, texts }: RowContext): Action[] {
  const row = entry.querySelector<HTMLElement>(':scope > .row');
  if (!row) return [];
  return labelColumn.isChosen
    ? [{ label: texts.resetLabels, enabled: true, run: () => labelColumn.reset() }]
    : [{ label: texts.widenLabels, enabled: true, run: () => labelColumn.widen(row) }];
}

function actionsOf(entry: RowElement, context: RowContext): Action[] {
  const { texts } = context;
  const { row } = entry;
  // Code may move or remove the item while the menu is open.
  const withRow = <Result>(work: (row: Row) => Result): Result | false => entry.isConnected && work(entry.row);
  const withClipboard = (work: () => Promise<unknown>) => async (): Promise<void> => {
    try {
      await work();
    } catch {
      context.refuse(row.label, texts.noClipboard);
    }
  };
  const copy = withClipboard(async () => {
    await writeClipboard(copyText(entry.row));
    context.announce(texts.copied(row.label));
  });
  const reset = (): unknown => withRow((now) => write(now, context, (inspected) => resetValue(inspected) as Json));
  const remove = (): unknown =>
    withRow((now) => editEach(now, context, texts.clear(now.label), (store, { path }) => store.remove(path)));
  const read = withClipboard(async () => {
    const text = await readClipboard();
    withRow((now) => paste(now, context, text));
  });
  return [
    { label: texts.reset, enabled: !row.readOnly && withPeers(row).some(canReset), run: reset },
    { label: texts.copy, enabled: row.value !== undefined, run: copy },
    { label: texts.paste, enabled: !row.readOnly, run: read },
    ...labelColumnActions(entry, context),
    ...(withPeers(row).every(canRemove) && !row.options.write
      ? [{ label: texts.remove, enabled: true, run: remove }]
      : []),
  ];
}

/** Opens the menu of a row. It leaves the page when it closes. */
export function openMenu(host: ReactiveControllerHost, entry: RowElement, context: RowContext): Popup | undefined {
  const anchor = entry.querySelector<HTMLElement>('.lead, .heading') ?? entry;
  const base = anchor.closest<HTMLElement>('.base');
  if (!base?.isConnected) return undefined;
  const opener = deepActiveElement() as HTMLElement | null;
  const holder = base.appendChild(document.createElement('div'));
  const popup: Popup = new Popup(host, {
    anchor: () => anchor,
    returnFocusTo: () => (opener?.checkVisibility() && opener !== document.body ? opener : base),
    toggled(isOpen) {
      if (isOpen) return;
      host.removeController(popup);
      // A popover that has left the page fires no `toggle`.
      if (!holder.isConnected) holder.remove();
    },
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const items = [...menu.children] as HTMLElement[];
    const at = items.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) items.at(next % items.length)?.focus();
    else if (event.key === 'Tab') popup.close();
    else return;
    consume(event);
  };
  // A click closes the menu, so the second click of a double click must not reach what lies below.
  const renderAction = ({ label, enabled, run }: Action): unknown =>
    html`<button
      type="button"
      role="menuitem"
      part="option"
      tabindex="-1"
      aria-disabled=${enabled ? nothing : 'true'}
      @pointermove=${({ target }: Event) => (target as HTMLElement).focus()}
      @click=${deleteClick(() => enabled && (popup.close(), run()))}
    >
      ${label}
    </button>`;
  render(
    html`<div
      part="popup menu"
      class="popup menu"
      popover
      role="menu"
      aria-label=${entry.row.label}
      @keydown=${onKeyDown}
      @beforetoggle=${popup}
      @toggle=${({ newState }: ToggleEvent) => newState === 'closed' && holder.remove()}
    >
      ${actionsOf(entry, context).map(renderAction)}
    </div>`,
    holder,
  );
  const menu = holder.firstElementChild as HTMLElement;
  menu.showPopover();
  menu.querySelector<HTMLElement>('button:not([aria-disabled])')?.focus({ preventScroll: true });
  return popup;
}
