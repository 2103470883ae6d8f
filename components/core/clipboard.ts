// The kit copies plain text through the system's clipboard, so a copy also reaches other tabs and text editors.
import type { ReactiveController, ReactiveElement } from 'lit';
import { consume, deepActiveElement, isTextEntry, layoutAncestry } from './dom.js';

/** `focused` is the element in the host's shadow root that has the focus. */
export interface ClipboardHandlers {
  /** Returns the text to copy, or nothing to leave the command to the browser. */
  copy(focused: Element): string | undefined;
  /** Deletes what `copy` has just copied. Without it, the host does not cut. */
  remove?(focused: Element): void;
  /** Returns whether the host took the text. */
  paste(text: string, focused: Element): boolean;
}

const hosts = new WeakSet<Element>();

/**
 * Answers the browser's copy, cut and paste commands while the focus is in an element's shadow root.
 * These need no permission and no secure page. A text box, and text that the user has selected, keep their own.
 */
export class ClipboardCommands implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #handlers: ClipboardHandlers;
  #listening?: AbortController;

  constructor(host: ReactiveElement, handlers: ClipboardHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    hosts.add(host);
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    // Outside a text box, Firefox sends these to the selected text or the body, wherever the focus is.
    for (const target of [this.#host.renderRoot as HTMLElement, document.documentElement]) {
      target.addEventListener('copy', this.#copy, { signal });
      target.addEventListener('paste', this.#paste, { signal });
      if (this.#handlers.remove) target.addEventListener('cut', this.#copy, { signal });
    }
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Where one host renders another, as the timeline does an inspector, only the inner one answers. */
  get #focused(): Element | undefined {
    const [focused, innermost] = [this.#host.shadowRoot?.activeElement, deepActiveElement()];
    if (!focused || !innermost || isTextEntry(innermost)) return undefined;
    return layoutAncestry(innermost).find((element) => hosts.has(element)) === this.#host ? focused : undefined;
  }

  readonly #copy = (event: ClipboardEvent): void => {
    const focused = this.#focused;
    if (!focused || getSelection()?.toString()) return;
    const text = this.#handlers.copy(focused);
    if (text === undefined) return;
    consume(event);
    event.clipboardData?.setData('text/plain', text);
    if (event.type === 'cut') this.#handlers.remove?.(focused);
  };

  readonly #paste = (event: ClipboardEvent): void => {
    const focused = this.#focused;
    const text = focused && event.clipboardData?.getData('text/plain');
    if (text && this.#handlers.paste(text, focused)) consume(event);
  };
}

/** Copies for a button or a menu. It rejects if the page is not secure or the browser refuses. */
export async function writeClipboard(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}

/** Pastes for a button or a menu. The browser may ask the user first. It rejects as {@link writeClipboard} does. */
export async function readClipboard(): Promise<string> {
  return navigator.clipboard.readText();
}
