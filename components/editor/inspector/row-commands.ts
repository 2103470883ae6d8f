import type { ReactiveController, ReactiveElement } from 'lit';
import { ClipboardCommands } from '../../core/clipboard.js';
import { consume, isTextEntry } from '../../core/dom.js';
import type { Popup } from '../../core/overlay/popup.js';
import { copyText } from './model/clipboard.js';
import { entryAt, type RowContext } from './row-context.js';
import { openMenu, paste } from './row-menu.js';

/** Opens a row's menu on its button, a right click or Shift+F10, and copies and pastes the row that has the focus. */
export class RowCommands implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #getContext: () => RowContext;
  #listening?: AbortController;
  #menu?: Popup;

  constructor(host: ReactiveElement, getContext: () => RowContext) {
    this.#host = host;
    this.#getContext = getContext;
    host.addController(this);
    new ClipboardCommands(host, {
      copy: (focused) => this.#copy(focused),
      paste: (text, focused) => this.#paste(text, focused),
    });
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
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  #openMenu(event: Event): void {
    const entry = entryAt(event.target as Element);
    if (!entry) return;
    consume(event);
    const show = (): void => {
      this.#menu?.close();
      this.#menu = openMenu(this.#host, entry, this.#getContext());
    };
    if (!(event as MouseEvent).buttons) return show();
    // Where the menu event comes with the press, the release would dismiss the menu again.
    const signal = this.#listening?.signal;
    addEventListener('pointerup', () => setTimeout(show), { once: true, capture: true, signal });
  }

  #copy(focused: Element): string | undefined {
    const row = entryAt(focused)?.row;
    if (row?.value === undefined) return undefined;
    const { announce, texts } = this.#getContext();
    announce(texts.copied(row.label));
    return copyText(row);
  }

  #paste(text: string, focused: Element): boolean {
    const row = entryAt(focused)?.row;
    if (row) paste(row, this.#getContext(), text);
    return row !== undefined;
  }
}
