import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { GzDocument } from '../document/document.js';
import type { GzElement } from '../../core/element.js';
import { AnimatorElement } from './animator-element.js';

/**
 * Provides one animator, and its document, to a preview and a timeline that are laid out separately. It draws nothing
 * but its errors, so lay it out like a `div`.
 *
 * @element gz-animator
 * @slot - A `<gz-animation-preview>`, a `<gz-event-timeline>`, and anything else.
 * @csspart base - The slot.
 * @csspart error - The message about a file.
 * @cssstate playing - The preview is running.
 */
export class GzAnimator extends AnimatorElement {
  static override styles: CSSResultGroup = GzDocument.styles;

  constructor() {
    super('provider');
  }

  /** Waits for the elements inside it too. */
  override get ready(): Promise<void> {
    return super.ready.then(async () => {
      await Promise.all([...this.querySelectorAll<GzElement>('*')].map((element) => element.ready));
    });
  }

  protected override render(): TemplateResult {
    return html`${this.renderError()}<slot part="base"></slot>`;
  }
}
