import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps an element subscribed to whichever model it uses, for as long as it is on the page. */
export class Subscription<Model> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #getModel: () => Model | undefined;
  readonly #subscribe: (model: Model) => () => void;
  #model?: Model;
  #unsubscribe?: () => void;

  constructor(host: ReactiveElement, getModel: () => Model | undefined, subscribe: (model: Model) => () => void) {
    this.#host = host;
    this.#getModel = getModel;
    this.#subscribe = subscribe;
    host.addController(this);
  }

  /** Follows a change of model now. Otherwise that happens at the element's next update. */
  sync(): void {
    this.#follow(this.#host.isConnected ? this.#getModel() : undefined);
  }

  hostConnected(): void {
    this.sync();
    // The model may have changed while the element was away.
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  hostUpdate(): void {
    this.sync();
  }

  #follow(model: Model | undefined): void {
    if (model === this.#model) return;
    this.#model = model;
    this.#unsubscribe?.();
    this.#unsubscribe = model === undefined ? undefined : this.#subscribe(model);
  }
}
