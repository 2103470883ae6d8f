import type { ReactiveController, ReactiveElement } from 'lit';
import { consume, deepActiveElement, isTextEntry } from '../../core/dom.js';
import type { LazyParts } from '../../core/load/lazy-parts.js';
import { rowMenu } from './lazy-parts.js';
import { copyText } from './model/clipboard.js';
import { entryAt, type Row, type RowContext } from './row-context.js';

/** Opens a row's menu on its button, a right click or Shift+F10, and copies and pastes the row that has the focus. */
export class RowCommands implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #parts: LazyParts;
  readonly #getContext: () => RowContext;
  #listening?: AbortController;
  #removeMenu?: () => void;

  constructor(host: ReactiveElement, parts: LazyParts, getContext: () => RowContext) {
    this.#host = host;
    this.#parts = parts;
    this.#getContext = getContext;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const root = this.#host.renderRoot as HTMLElement;
    const onClick = (event: Event): void => {
      if ((event.target as Element).matches('.more')) this.#openMenu(event);
    };
    const onContextMenu = (event: Event): void => {
      if (!isTextEntry(event.composedPath()[0])) this.#openMenu(event);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'F10' && event.shiftKey) this.#openMenu(event);
    };
    root.addEventListener('click', onClick, { signal });
    root.addEventListener('contextmenu', onContextMenu, { signal });
    // Captured, since a text box keeps its keys to itself.
    root.addEventListener('keydown', onKeyDown, { capture: true, signal });
    // Outside a text box, Firefox sends these to the selected text or the body, wherever the focus is.
    for (const target of [root, document.documentElement]) {
      target.addEventListener('copy', this.#copy, { signal });
      target.addEventListener('paste', this.#paste, { signal });
    }
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    // A popover that leaves the page closes without an event.
    this.#removeMenu?.();
  }

  #openMenu(event: Event): void {
    const entry = entryAt(event.target as Element);
    if (!entry) return;
    consume(event);
    const anchor = entry.querySelector<HTMLElement>('.lead, .heading') ?? entry;
    const show = (): void =>
      this.#parts.run(rowMenu, ({ openMenu }) => {
        this.#removeMenu?.();
        this.#removeMenu = openMenu(entry, this.#getContext(), anchor);
      });
    if (!(event as MouseEvent).buttons) return show();
    // Where the menu event comes with the press, the release would dismiss the menu again.
    const signal = this.#listening?.signal;
    addEventListener('pointerup', () => setTimeout(show), { once: true, capture: true, signal });
  }

  /** The row with the focus, unless that is in a text box. */
  #focusedRow(): Row | undefined {
    const focused = this.#host.shadowRoot?.activeElement;
    return focused && !isTextEntry(deepActiveElement() ?? undefined) ? entryAt(focused)?.row : undefined;
  }

  readonly #copy = (event: ClipboardEvent): void => {
    const row = this.#focusedRow();
    if (row?.value === undefined || getSelection()?.toString()) return;
    consume(event);
    event.clipboardData?.setData('text/plain', copyText(row));
    const { announce, texts } = this.#getContext();
    announce(texts.copied(row.label));
  };

  readonly #paste = (event: ClipboardEvent): void => {
    const row = this.#focusedRow();
    const text = row && event.clipboardData?.getData('text/plain');
    if (!row || !text) return;
    consume(event);
    this.#parts.run(rowMenu, ({ paste }) => paste(row, this.#getContext(), text));
  };
}
