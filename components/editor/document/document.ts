import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import type { GzElement } from '../../core/element.js';
import { baseStyles } from '../../core/styles/base.js';
import { EditorElement } from './editor-element.js';
import { dropTargetStyles } from './editor-element.styles.js';

/**
 * Provides one document, with its undo history, to the editors inside it. It draws nothing but its errors, so lay it
 * out like a `div`.
 *
 * @element gz-document
 * @slot - The editors, and optionally `<script type="application/json">` and `<script type="application/schema+json">`.
 * @csspart base - The slot.
 * @csspart error - The message about a file or a schema.
 */
export class GzDocument extends EditorElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    dropTargetStyles,
    css`
      :host {
        display: block;
      }
      .error {
        grid-column: 1 / -1;
      }
    `,
  ];

  /** @internal It only provides, so a `<gz-camera>` around it still takes the input inside it. */
  static readonly keepsInput = false;

  /** Waits for the editors inside it too. */
  override get ready(): Promise<void> {
    return super.ready.then(async () => {
      await Promise.all([...this.querySelectorAll<GzElement>('*')].map((element) => element.ready));
    });
  }

  protected override render(): TemplateResult {
    return html`${this.renderError()}<slot part="base"></slot>`;
  }
}
