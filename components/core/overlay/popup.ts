import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { composedContains, consume, deepActiveElement } from '../dom.js';
import { isComposing } from '../keys.js';
import { LazyModule } from '../load/model/lazy-module.js';
import type { PopupPlacement } from './popup-placement.js';

const placement = /* @__PURE__ */ new LazyModule(() => import('./popup-placement.js'));

export interface PopupOptions extends PopupPlacement {
  /** The element that the popup stays beside. */
  anchor(): HTMLElement;
  /** Takes the focus if the popup has it when it closes. By default, the anchor. */
  returnFocusTo?(): HTMLElement;
  /** Called once when it opens, and once when it closes for any reason. */
  toggled?(isOpen: boolean): void;
}

/**
 * The life of a popover: it stays beside its anchor while open, closes on Escape, and gives the focus back.
 * Bind it with `<div popover @beforetoggle=${popup}>`, and open it with `popovertarget` or `showPopover()`.
 */
export class Popup implements ReactiveController, EventListenerObject {
  readonly #host: ReactiveControllerHost;
  readonly #options: PopupOptions;
  #open?: { readonly popover: HTMLElement; readonly closing: AbortController };

  constructor(host: ReactiveControllerHost, options: PopupOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  close(): void {
    this.#open?.popover.hidePopover();
    // A popover that has left the page is already hidden, and fired no event.
    this.#closed();
  }

  handleEvent(event: Event): void {
    this.#closed();
    if ((event as ToggleEvent).newState === 'open') this.#opened(event.currentTarget as HTMLElement);
  }

  hostUpdated(): void {
    if (this.#open?.popover.isConnected === false) this.#closed();
  }

  hostDisconnected(): void {
    this.#closed();
  }

  #opened(popover: HTMLElement): void {
    const anchor = this.#options.anchor();
    const { signal } = (this.#open = { popover, closing: new AbortController() }).closing;
    // A manual popover is a note that the user does not operate, so Escape stays with the game.
    if (popover.popover !== 'manual')
      for (const target of [anchor, popover]) target.addEventListener('keydown', this.#onKeyDown, { signal });
    // The placement library loads on first use, and the popover is transparent until then.
    popover.style.opacity = '0';
    // Until it is in the top layer, it would be placed for the transforms of its ancestors.
    const shown = new Promise((resolve) => popover.addEventListener('toggle', resolve, { once: true }));
    void Promise.all([placement.load(), shown])
      .then(([{ keepPlaced }]) => {
        if (!signal.aborted) signal.addEventListener('abort', keepPlaced(anchor, popover, this.#options));
      })
      .finally(() => popover.style.removeProperty('opacity'));
    this.#toggled(true);
  }

  #closed(): void {
    if (!this.#open) return;
    const { popover, closing } = this.#open;
    const { anchor, returnFocusTo = anchor } = this.#options;
    this.#open = undefined;
    closing.abort();
    if (composedContains(popover, deepActiveElement())) returnFocusTo().focus({ preventScroll: true });
    this.#toggled(false);
  }

  #toggled(isOpen: boolean): void {
    this.#host.requestUpdate();
    this.#options.toggled?.(isOpen);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isComposing(event)) return;
    consume(event);
    this.close();
  };
}
