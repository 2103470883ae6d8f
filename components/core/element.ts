import type { CSSResult } from 'lit';
import { BareElement } from './bare-element.js';
import type { LazyModule } from './load/model/lazy-module.js';

/** An element of the kit that renders a template. */
export class GzElement extends BareElement {
  readonly #requestedModules = new Set<LazyModule<object>>();

  /**
   * @internal Gives a lazy module if it has arrived, and adopts the `styles` that it exports. Otherwise it fetches the
   * module and then calls `arrived`. `ready` waits for that, and a failure shows in the element.
   */
  useModule<Module extends object>(
    lazy: LazyModule<Module>,
    arrived: () => void = () => this.requestUpdate(),
  ): Module | undefined {
    if (!lazy.current && !this.#requestedModules.has(lazy)) {
      this.#requestedModules.add(lazy);
      this.track(lazy.load().then(arrived));
    }
    const sheet = (lazy.current as { styles?: CSSResult } | undefined)?.styles?.styleSheet;
    const sheets = sheet && (this.renderRoot as ShadowRoot).adoptedStyleSheets;
    if (sheets && !sheets.includes(sheet)) sheets.push(sheet);
    return lazy.current;
  }

  protected renderError(): unknown {
    return this.errorBox;
  }
}
