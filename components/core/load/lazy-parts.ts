import type { CSSResult } from 'lit';
import type { GzElement } from '../element.js';
import type { LazyModule } from './model/lazy-module.js';

/** Loads modules for one element, makes its `ready` wait for them, and gives it the `styles` that they export. */
export class LazyParts {
  readonly #host: GzElement;
  readonly #arrived: () => void;
  readonly #loads = new Map<LazyModule<object>, Promise<unknown>>();

  constructor(host: GzElement, arrived: () => void) {
    this.#host = host;
    this.#arrived = arrived;
  }

  /** The module if it is here. If not, `arrived` is called when it is. */
  use<Module extends object>(wanted: LazyModule<Module>): Module | undefined {
    if (wanted.current) return this.#adopt(wanted.current);
    if (!this.#loads.has(wanted)) this.#loads.set(wanted, this.#whenLoaded(wanted, this.#arrived));
    return undefined;
  }

  /** Resolves once every part that a render asked for has arrived or failed. */
  get loaded(): Promise<unknown> {
    return Promise.allSettled(this.#loads.values());
  }

  /** Runs some work with a module, once that is here. */
  run<Module extends object>(wanted: LazyModule<Module>, work: (module: Module) => unknown): void {
    void this.#whenLoaded(wanted, (module) => work(this.#adopt(module)));
  }

  /** A failure shows in the element. */
  #whenLoaded<Module>(wanted: LazyModule<Module>, work: (module: Module) => unknown): Promise<unknown> {
    const running = wanted.load().then(work);
    this.#host.track(running);
    return running;
  }

  #adopt<Module extends object>(module: Module): Module {
    const sheet = (module as { styles?: CSSResult }).styles?.styleSheet;
    const sheets = (this.#host.renderRoot as ShadowRoot).adoptedStyleSheets;
    if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
    return module;
  }
}
