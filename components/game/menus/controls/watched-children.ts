import type { ReactiveController, ReactiveElement } from 'lit';

/** Renders a host again when the children that it reads have changed. */
export class WatchedChildren implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: MutationObserverInit;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, options: MutationObserverInit) {
    this.#host = host;
    this.#options = { childList: true, ...options };
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, this.#options);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
