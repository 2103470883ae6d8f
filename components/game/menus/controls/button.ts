import { css, html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { layoutAncestry } from '../../../core/dom.js';
import { isComposing } from '../../../core/keys.js';
import { fault, say } from '../../../core/model/message.js';
import { baseStyles } from '../../../core/styles/base.js';
import { lookStyles } from '../look.styles.js';
import type { GzMenu } from '../menu.js';
import { onIntent } from '../navigation/intents.js';
import { FormControl } from './form-control.js';
import { elementNamed } from '../navigation/element-named.js';

/** How many milliseconds it looks pressed after a key or a pad button. */
const PRESS_TIME = 120;

const styles = css`
  :host {
    display: inline-flex;
    flex-direction: column;
    gap: 4px;
    max-width: 100%;
    vertical-align: middle;
  }
  .button {
    flex: auto;
    height: auto;
    min-width: min(5.5em, 100%);
  }
  :host(:not(:state(error))) .button {
    height: calc(100% - 0.24em);
  }
  slot[name='icon']::slotted(*) {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    object-fit: contain;
  }
  @media (hover: hover) {
    .button:enabled:hover:not(:focus) {
      filter: brightness(1.08);
    }
  }
`;

/**
 * A button for a game's menus. It fires `click`, and can open a menu, close its own, or submit a form.
 *
 * @element gz-button
 * @slot - The label.
 * @slot icon - A picture before the label.
 * @csspart base - The button.
 * @csspart error - The message about bad input.
 * @cssstate error - A message is on show.
 * @fires {GzErrorEvent} gz-error - `opens` names no menu.
 * @cssstate pressed - A key or a pad button has just pressed it.
 */
export class GzButton extends FormControl {
  static override styles: CSSResultGroup = [baseStyles, lookStyles, styles];

  /** The id of the `<gz-menu>` that it opens. */
  @property() opens = '';
  /** Closes the menu that it is in. With `opens`, the other menu takes that one's place. */
  @property({ type: Boolean }) closes = false;
  /** What it does to its form. */
  @property({ reflect: true, useDefault: true }) type: 'button' | 'submit' | 'reset' = 'button';
  /** What a form that it submits sends under its `name`. */
  @property() value = '';

  /** @internal */
  @state() private isPressed = false;

  #formListening?: AbortController;

  constructor() {
    super();
    // Added anew for each click, so that it runs after the user's listeners, which may cancel the click.
    this.addEventListener('click', () => this.addEventListener('click', this.#activate, { once: true }), true);
    onIntent(this, ({ intent }) => {
      if (intent !== 'accept') return;
      this.isPressed = true;
      setTimeout(() => (this.isPressed = false), PRESS_TIME);
    });
  }

  /** @internal */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    this.#formListening?.abort();
    const { signal } = (this.#formListening = new AbortController());
    form?.addEventListener('keydown', (event) => this.#submitOnEnter(event, form), { signal });
  }

  /** A browser's own Enter in a text box knows only native submit buttons. */
  #submitOnEnter(event: KeyboardEvent, form: HTMLFormElement): void {
    const isInText = (event.target as Element).matches('input:not([type=button], [type=reset], [type=file])');
    if (event.key !== 'Enter' || event.defaultPrevented || isComposing(event) || !isInText) return;
    if (this.type !== 'submit' || form.querySelector('button:not([type]), :is(button, input)[type=submit]')) return;
    event.preventDefault();
    this.click();
  }

  #menuToOpen(): GzMenu {
    const id = this.opens;
    const named = elementNamed(id, this);
    if (named?.matches('gz-menu:defined')) return named as GzMenu;
    const values = { id, tag: named?.localName ?? '' };
    if (!named)
      throw fault(RangeError, say('No <gz-menu> has the id "{id}". Correct the id, or add that menu.', values));
    if (named.localName === 'gz-menu')
      throw fault(TypeError, say('The element "{id}" is not defined. Import the module of <{tag}>.', values));
    throw fault(TypeError, say('The element "{id}" is a <{tag}>. Name a <gz-menu>.', values));
  }

  readonly #activate = (click: Event): void => {
    if (click.defaultPrevented || this.isDisabled) return;
    let next: GzMenu | undefined;
    if (this.opens) this.attempt('opens', 'opens', () => (next = this.#menuToOpen()));
    if (this.opens && !next) return;
    if (!this.#useForm()) return;

    const own = layoutAncestry(this).find((at) => at.localName === 'gz-menu') as GzMenu | undefined;
    const from = this.closes ? own?.openedFrom : own;
    // Safari does not focus a button that is clicked, and Back must return here.
    if (next && own) this.focus({ preventScroll: true });
    if (this.closes) own?.close();
    if (!next || next.open) return;
    next.openedFrom = from;
    next.show();
  };

  /** Returns false when the form is not valid, so that its menu stays open. */
  #useForm(): boolean {
    const { form, type } = this;
    // Not `form.reset()`, which a control named "reset" hides.
    if (type === 'reset' && form) HTMLFormElement.prototype.reset.call(form);
    if (type !== 'submit' || !form) return true;
    if (!form.noValidate && !form.reportValidity()) return false;
    this.internals.setFormValue(this.value);
    form.requestSubmit();
    this.internals.setFormValue(null);
    return true;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('opens')) this.clearError('opens');
    this.setState('pressed', this.isPressed);
  }

  protected override render(): TemplateResult {
    return html`
      <button
        part="base"
        class="button ${this.isPressed ? 'pressed' : ''}"
        type="button"
        aria-label=${this.ariaLabel ?? nothing}
        aria-haspopup=${this.opens ? 'dialog' : nothing}
        ?disabled=${this.isDisabled}
      >
        <slot name="icon"></slot><slot></slot>
      </button>
      ${this.errorBox}
    `;
  }
}
