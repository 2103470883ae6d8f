import { BareElement } from '../../core/bare-element.js';

/** Shows its content in a slot. It uses no template, so that a game's camera does not ship lit-html. */
export class SlotElement extends BareElement {
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(Object.assign(document.createElement('slot'), { part: 'base' }));
    return root;
  }
}
