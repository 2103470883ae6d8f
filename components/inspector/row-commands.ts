import { consume, isTextEntry } from '../foundation/dom.js';
import type { LazyParts } from '../foundation/lazy-parts.js';
import { rowMenu } from './lazy-parts.js';
import { copyText } from './model/clipboard.js';
import type { EntryElement, Row, RowContext } from './row-context.js';

/** The entry of the nearest row around an event's target. A click beside all rows means the root. */
export function entryAt({ target }: Event): (EntryElement & { row: Row }) | undefined {
  const element = target as Element;
  const root = element.matches('.base, .scroller')
    ? element.querySelector('.entry')
    : element.closest('.entry:not(.grouping)');
  return (root as EntryElement & { row: Row }) ?? undefined;
}

/** Opens a row's menu on its button, a right click or Shift+F10, and copies and pastes the row that has the focus. */
export function listenForCommands(root: EventTarget, parts: LazyParts, getContext: () => RowContext): void {
  const open = (event: Event): void => {
    const entry = entryAt(event);
    if (!entry) return;
    consume(event);
    const anchor = entry.querySelector<HTMLElement>('.lead, .heading') ?? entry;
    const show = (): void => parts.run(rowMenu, ({ openMenu }) => openMenu(entry.row, getContext(), anchor));
    // Where the menu event comes with the press, the release would dismiss the menu again.
    if ((event as MouseEvent).buttons)
      addEventListener('pointerup', () => setTimeout(show), { once: true, capture: true });
    else show();
  };
  const isInText = (event: Event): boolean => isTextEntry(event.composedPath()[0]);
  const rowOf = (event: Event): Row | undefined => (isInText(event) ? undefined : entryAt(event)?.row);

  root.addEventListener('click', (event) => (event.target as Element).matches('.more') && open(event));
  root.addEventListener('contextmenu', (event) => isInText(event) || open(event));
  // A text box keeps its keys to itself.
  root.addEventListener(
    'keydown',
    (event) => (event as KeyboardEvent).key === 'F10' && (event as KeyboardEvent).shiftKey && open(event),
    true,
  );
  root.addEventListener('copy', (event) => {
    const row = rowOf(event);
    if (row?.value === undefined || getSelection()?.toString()) return;
    consume(event);
    (event as ClipboardEvent).clipboardData?.setData('text/plain', copyText(row));
    getContext().announce(getContext().texts.copied(row.label));
  });
  root.addEventListener('paste', (event) => {
    const row = rowOf(event);
    const text = (event as ClipboardEvent).clipboardData?.getData('text/plain');
    if (!row || !text) return;
    consume(event);
    parts.run(rowMenu, ({ paste }) => paste(row, getContext(), text));
  });
}
