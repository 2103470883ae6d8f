import type { PropertyValues } from '@lit/reactive-element';
import { BareElement } from '../foundation/bare-element.js';

/** Shows its content, and any error above that. It uses no template, so that a game's camera does not ship lit-html. */
export class SlotElement extends BareElement {
  #message?: HTMLElement;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(Object.assign(document.createElement('slot'), { part: 'base' }));
    return root;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const { error } = this;
    if (error === this.#message?.textContent) return;
    this.#message?.remove();
    this.#message = undefined;
    if (!error) return;
    const properties = { part: 'error', className: 'error', role: 'alert', dir: 'auto', textContent: error };
    this.#message = Object.assign(document.createElement('div'), properties);
    this.renderRoot.prepend(this.#message);
  }
}
