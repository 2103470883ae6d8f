import { property } from 'lit/decorators.js';
import { GzElement } from '../../../core/element.js';

/**
 * What the game's controls share: a place in a `<form>`.
 */
export abstract class FormControl extends GzElement {
  static readonly formAssociated = true;
  static override shadowRootOptions: ShadowRootInit = { ...GzElement.shadowRootOptions, delegatesFocus: true };

  /** The name under which a form sends the value. */
  @property({ reflect: true, useDefault: true }) name = '';
  /** Takes no input, is skipped by moves, and is left out of its form. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** Whether the control, or a fieldset around it, is disabled. */
  protected get isDisabled(): boolean {
    // The attribute follows the property only after a render.
    return this.disabled || this.matches('fieldset:disabled :disabled');
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }
}
