import type { ReactiveController } from 'lit';
import type { GzElement } from '../../core/element.js';

/** Runs code from a lazy chunk while an element is on the page and asks for it, and starts again when its inputs change. */
export class LazyWork implements ReactiveController {
  readonly #host: GzElement;
  readonly #inputs: () => readonly unknown[] | undefined;
  readonly #load: () => Promise<() => () => void>;
  #current?: readonly unknown[];
  #stop?: () => void;

  /** @param load Gives the function that starts the work, which returns the one that stops it. */
  constructor(host: GzElement, inputs: () => readonly unknown[] | undefined, load: () => Promise<() => () => void>) {
    this.#host = host;
    this.#inputs = inputs;
    this.#load = load;
    host.addController(this);
  }

  hostUpdate(): void {
    const inputs = this.#host.isConnected ? this.#inputs() : undefined;
    if (inputs?.every((input, index) => input === this.#current?.[index])) return;
    this.hostDisconnected();
    this.#current = inputs;
    if (inputs) this.#host.track(this.#start(inputs));
  }

  hostDisconnected(): void {
    const stop = this.#stop;
    this.#current = this.#stop = undefined;
    stop?.();
  }

  async #start(inputs: readonly unknown[]): Promise<void> {
    const start = await this.#load();
    if (this.#current === inputs) this.#stop = start();
  }
}
