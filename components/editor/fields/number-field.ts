import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { consume } from '../../core/dom.js';
import { cancelDragsWithin, startDrag } from '../../core/pointer/drag.js';
import { submitImplicitly } from '../../core/implicit-submission.js';
import { isComposing } from '../../core/keys.js';
import { GzCancelEvent } from './events.js';
import { FieldElement, fieldStyles } from './field-element.js';
import { readExactly, type ExactNumber } from './model/exact-number.js';
import { evaluate, evaluateExactly, formatNumber } from './model/expression.js';
import { constrain, stepBy, stepOnGrid, type Modifiers } from './model/stepping.js';
import { numberFieldStyles } from './number-field.styles.js';
import { strings } from './strings.js';
import { commitTextEntry, textEntry } from './text-entry.js';

const PIXELS_PER_STEP = 2;

/** An attribute that is no number is refused, where `Number` would give NaN. */
export const numberAttribute = {
  fromAttribute(text: string | null): number | null {
    if (!text?.trim()) return null;
    return Number.isFinite(Number(text)) ? Number(text) : evaluate(text);
  },
};

/**
 * A number to type, to scrub on its label or to step with the arrow keys. It takes arithmetic.
 *
 * @element gz-number-field
 * @fires gz-cancel - A scrub or a held key ended on the value that it started from.
 * @fires gz-error - The text is no number.
 * @csspart box - The frame around the text.
 * @csspart axis - The letter of an axis, inside a `<gz-vector-field>`.
 * @csspart input - The text.
 * @csspart unit - The unit after the number.
 * @cssstate dragging - It is being scrubbed.
 */
export class GzNumberField extends FieldElement {
  static override styles: CSSResultGroup = [fieldStyles, numberFieldStyles];

  /** Null shows an empty box. */
  @property({ converter: numberAttribute }) value: number | null = null;
  /** The least value that an edit can give. */
  @property({ converter: numberAttribute }) min: number | null = null;
  /** The greatest value that an edit can give. */
  @property({ converter: numberAttribute }) max: number | null = null;
  /** How far an arrow key, or two pixels of scrubbing, move the value. */
  @property({ converter: numberAttribute }) step: number | null = 1;
  /** Rounds to whole numbers. */
  @property({ type: Boolean }) integer = false;
  /** Shown after the number. `×` is shown before it. */
  @property() unit = '';
  /** Shown while there is no value. */
  @property() placeholder = '';
  /** @internal A letter inside the box, which scrubs. */
  @property({ attribute: false }) axis = '';

  /** @internal An integer beyond 2^53 with its true digits. It counts for as long as `value` is its rounded form. */
  @property({ attribute: false }) longInteger?: bigint;

  /** @internal The same object throughout one scrub or held key, which moves the value. Nothing for typed text. */
  stepping?: object;

  /** @internal Lets a step end on a limit that lies between two steps. A schema's limits are no grid, as `min` is in HTML. */
  stepsToLimits = false;

  /** @internal See `TypedFormControl`. */
  readonly blocksImplicitSubmission = true;

  /** The value before the running scrub or held key. */
  #before?: { value: ExactNumber | null };
  /** The value that the user last entered. Any other value was set by code. */
  #entered?: number | null;
  /** The limit that a typed number was beyond, for as long as the field holds that limit. */
  #clamped?: { readonly limit: 'least' | 'most'; readonly value: number };

  /** @internal The value with all its digits. */
  get exactValue(): ExactNumber | null {
    // A framework may set the property to a string.
    const text = typeof this.value === 'string' ? (this.value as string).trim() : undefined;
    const value = text === undefined ? this.value : parseFloat(text);
    if (!Number.isFinite(value)) return null;
    const long = text === undefined ? this.longInteger : readExactly(text);
    return typeof long === 'bigint' && Number(long) === value ? long : value;
  }

  protected get formValue(): string {
    return String(this.exactValue ?? '');
  }

  /** @internal Starts a scrub from a press on a label, which may be the inspector's. */
  scrub(press: PointerEvent): void {
    if (press.button !== 0 || this.isDisabled || !commitTextEntry(this.#input)) return;
    // A label that is not ours would take the focus away again.
    press.preventDefault();
    let stepsTaken = 0;
    const finish = (end: () => void) => (): void => {
      this.setState('dragging', false);
      end();
    };
    startDrag(press, {
      start: () => {
        this.setState('dragging', true);
        // On a phone that would raise the keyboard.
        if (press.pointerType !== 'touch') this.#input.focus({ preventScroll: true });
      },
      move: ({ from, to, event }) => {
        const steps = Math.trunc((to.x - from.x) / PIXELS_PER_STEP);
        this.#step(steps - stepsTaken, event);
        stepsTaken = steps;
      },
      end: finish(this.#commit),
      cancel: finish(this.#cancel),
      click: () => {
        this.#input.focus();
        this.#input.select();
      },
    });
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    const given = name === 'value' && text ? readExactly(text.trim()) : undefined;
    if (typeof given === 'bigint') this.#show(given);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelDragsWithin(this);
    this.#cancel();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value') || this.value === this.#entered) return;
    this.#entered = undefined;
    if (this.hasUpdated) this.clearError('typed');
  }

  protected override render(): TemplateResult {
    const value = this.mixed ? null : this.exactValue;
    // A whole number reads the same in every language, and to follow the language costs an observer.
    const text =
      typeof value !== 'number' || Number.isInteger(value) ? String(value ?? '') : formatNumber(value, this.language);
    const scrub = (press: PointerEvent): void => this.scrub(press);
    const invalid = this.invalid || this.error !== '';
    return html`<div part="base" class="base">
      ${this.renderLabel(scrub)}
      <div part="box" class="box ${invalid ? 'invalid' : ''}">
        ${this.axis ? html`<span part="axis" class="axis" aria-hidden="true" @pointerdown=${scrub}>${this.axis}</span>` : nothing}
        <input
          part="input"
          role="spinbutton"
          autocomplete="off"
          spellcheck="false"
          inputmode=${(this.min ?? -1) >= 0 ? 'decimal' : 'text'}
          placeholder=${this.placeholder || nothing}
          aria-label=${this.accessibleName}
          aria-valuenow=${value ?? nothing}
          aria-valuemin=${this.min ?? nothing}
          aria-valuemax=${this.max ?? nothing}
          aria-valuetext=${(this.unit && text) || typeof value === 'bigint' ? `${text} ${this.unit}`.trim() : nothing}
          aria-invalid=${invalid}
          ?disabled=${this.isDisabled}
          ${textEntry({ text, commit: this.#takeText, confirmed: this.#submit, retracted: () => this.clearError('typed') })}
          @input=${this.#forgetLimit}
          @keydown=${this.#onKeyDown}
          @keyup=${this.#onKeyUp}
          @focus=${() => this.#input.select()}
          @blur=${this.#onKeyUp}
        />
        ${this.#renderLimit(text)}
        ${this.unit ? html`<span part="unit" class="unit muted ${this.unit === '×' ? 'times' : ''}" aria-hidden="true">${this.unit}</span>` : nothing}
      </div>
      ${this.renderError()}
    </div>`;
  }

  #renderLimit(text: string): unknown {
    if (this.#clamped?.value !== this.value) this.#clamped = undefined;
    if (!this.#clamped) return nothing;
    const { limit } = this.#clamped;
    const note = strings(this.language)[limit](text);
    return html`<span class="limit" role="alert" title=${note}
      ><span aria-hidden="true" dir="ltr">${limit === 'least' ? '≥' : '≤'} ${text}</span
      ><span class="unseen">${note}</span></span
    >`;
  }

  #forgetLimit(): void {
    if (this.#clamped) this.requestUpdate();
    this.#clamped = undefined;
  }

  get #input(): HTMLInputElement {
    return this.renderRoot.querySelector('input') as HTMLInputElement;
  }

  readonly #takeText = (text: string): boolean => {
    if (text.trim() === '' && (this.mixed || this.exactValue === null)) return true;
    try {
      const wanted = evaluateExactly(text, this.language, this.unit);
      const typed = constrain(wanted, this);
      const limit =
        Number(wanted) < (this.min ?? -Infinity) ? 'least' : Number(wanted) > (this.max ?? Infinity) && 'most';
      this.#clamped = limit ? { limit, value: Number(typed) } : undefined;
      this.requestUpdate();
      // Among mixed values, even the first one's is a change.
      if (this.mixed) this.value = null;
      this.#enter(typed, false);
    } catch (cause) {
      this.showError(cause, this.accessibleName, 'typed');
      return false;
    }
    this.#commit();
    return true;
  };

  /** An axis of a vector field is in the form of that field. */
  readonly #submit = (): void => {
    const { host } = this.getRootNode() as ShadowRoot;
    const form = this.form ?? (host instanceof FieldElement ? host.form : null);
    if (form) submitImplicitly(form);
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event) || event.ctrlKey || event.metaKey) return;
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (steps) {
      consume(event);
      if (commitTextEntry(this.#input)) this.#step(steps, event);
    } else if (event.key === 'Escape' && this.#before) {
      consume(event);
      this.#cancel();
    }
  };

  /** A key that is held down is one edit. */
  readonly #onKeyUp = (event: KeyboardEvent | FocusEvent): void => {
    const stepping = !('key' in event) || event.key === 'ArrowUp' || event.key === 'ArrowDown';
    if (stepping && !this.internals.states.has('dragging')) this.#commit();
  };

  #show(value: ExactNumber | null): void {
    this.longInteger = typeof value === 'bigint' ? value : undefined;
    this.value = value === null ? null : Number(value);
    // Other digits may leave `value` as it was.
    if (this.name) this.internals.setFormValue(this.formValue);
  }

  #step(steps: number, modifiers: Modifiers): void {
    const value = this.exactValue;
    this.#enter(
      this.stepsToLimits ? stepBy(value ?? 0, steps, this, modifiers) : stepOnGrid(value, steps, this, modifiers),
    );
  }

  #enter(value: ExactNumber, stepped = true): void {
    if (value === this.exactValue) return;
    this.#before ??= { value: this.exactValue };
    this.stepping = stepped ? this.#before : undefined;
    this.#entered = Number(value);
    this.#show(value);
    this.clearError('typed');
    this.fire('input');
  }

  readonly #commit = (): void => {
    const before = this.#before;
    this.#before = undefined;
    if (before && before.value !== this.exactValue) this.fire('change');
    else if (before) this.dispatchEvent(new GzCancelEvent());
  };

  readonly #cancel = (): void => {
    if (this.#before && this.#before.value !== this.exactValue) {
      this.#show(this.#before.value);
      this.fire('input');
    }
    this.#commit();
  };
}
