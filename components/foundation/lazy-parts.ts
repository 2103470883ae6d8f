import type { CSSResult } from 'lit';
import type { GzElement } from './element.js';

/** Code, and perhaps `styles`, that an element loads when it first needs it. */
export interface LazyPart<Module> {
  load(): Promise<Module>;
  module?: Module;
}

export const lazyPart = <Module>(load: () => Promise<Module>): LazyPart<Module> => ({ load });

/** Loads parts for one element, makes its `ready` wait for them, and gives it their `styles`. */
export class LazyParts {
  readonly #host: GzElement;
  readonly #arrived: () => void;
  readonly #loads = new Map<LazyPart<object>, Promise<unknown>>();

  constructor(host: GzElement, arrived: () => void) {
    this.#host = host;
    this.#arrived = arrived;
  }

  /** The module if it is here. If not, `arrived` is called when it is. */
  use<Module extends object>(wanted: LazyPart<Module>): Module | undefined {
    if (wanted.module) return this.#adopt(wanted.module);
    if (!this.#loads.has(wanted)) {
      const loading = wanted.load().then((module) => {
        wanted.module = module;
        this.#arrived();
      });
      this.#loads.set(wanted, loading);
      this.#host.track(loading);
    }
    return undefined;
  }

  /** Resolves once every part that a render asked for has arrived or failed. */
  get loaded(): Promise<unknown> {
    return Promise.allSettled(this.#loads.values());
  }

  /** Runs some work with a module, once that is here. */
  run<Module extends object>(wanted: LazyPart<Module>, work: (module: Module) => unknown): void {
    this.#host.track(wanted.load().then((module) => work(this.#adopt(module))));
  }

  #adopt<Module extends object>(module: Module): Module {
    const sheet = (module as { styles?: CSSResult }).styles?.styleSheet;
    const sheets = (this.#host.renderRoot as ShadowRoot).adoptedStyleSheets;
    if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
    return module;
  }
}
