import { noChange, render, type PropertyValues, type RootPart } from 'lit';
import { BareElement } from './bare-element.js';

/** An element of the kit that renders a template, as a `LitElement` does. */
export class GzElement extends BareElement {
  #part?: RootPart;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#part?.setConnected(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#part?.setConnected(false);
  }

  protected override update(changed: PropertyValues): void {
    // Before the update ends, so that a property which is set while it renders asks for no other.
    const template = this.render();
    super.update(changed);
    this.#part = render(template, this.renderRoot, { host: this, isConnected: this.isConnected });
  }

  protected render(): unknown {
    return noChange;
  }

  protected renderError(): unknown {
    return this.errorBox;
  }
}
