import { html, nothing, type PropertyDeclaration, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { strings } from '../strings.js';
import { FormControl } from './form-control.js';

/**
 * A control that fills a row of a menu: a label, and a value that the player changes.
 *
 * @csspart base - The row.
 * @csspart label - The label, with the description.
 * @csspart description - The small text under the label.
 * @fires input - The player changed the value.
 * @fires change - The player committed the value.
 */
export abstract class RowControl extends FormControl {
  /** The text at the start of the row, which is its accessible name too. */
  @property() label = '';
  /** A small text under the label. */
  @property() description = '';

  /** The text that a form sends, or null for none. */
  protected abstract get formValue(): string | null;

  protected get accessibleName(): string {
    const labels = [...this.internals.labels].map((label) => label.textContent?.trim()).join(' ');
    return this.label || this.ownText || labels || this.ariaLabel || this.name || strings(this.language).value;
  }

  /** The label that is given as content. */
  protected get ownText(): string {
    return this.textContent?.trim() ?? '';
  }

  /** A form that is read right after a value is set has that value, as with a native control. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (this.hasUpdated) this.internals.setFormValue(this.formValue);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.internals.setFormValue(this.formValue);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.internals.setFormValue(this.formValue);
  }

  protected fire(...types: ('input' | 'change')[]): void {
    for (const type of types) this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  protected renderLabel(
    content: unknown = html`<slot @slotchange=${() => this.requestUpdate()}></slot>`,
  ): TemplateResult {
    const { label, description } = this;
    return html`<span part="label" class="label">
      ${label || content}
      ${description ? html`<span part="description" class="description" id="description">${description}</span>` : nothing}
    </span>`;
  }

  /** The id of the description, for `aria-describedby`. */
  protected get describedBy(): string | typeof nothing {
    return this.description ? 'description' : nothing;
  }
}
