import { html, type TemplateResult } from 'lit';
import { BareElement } from '../../core/bare-element.js';

/** Shows its content in a slot. */
export class SlotElement extends BareElement {
  protected override render(): TemplateResult {
    return html`<slot part="base"></slot>`;
  }
}
