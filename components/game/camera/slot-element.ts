import { html, type TemplateResult } from 'lit';
import { GzElement } from '../../core/element.js';

/** Shows its content in a slot. */
export class SlotElement extends GzElement {
  protected override render(): TemplateResult {
    return html`<slot part="base"></slot>`;
  }
}
