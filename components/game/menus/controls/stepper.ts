import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { baseStyles } from '../../../core/styles/base.js';
import { chevron } from '../icons.js';
import { lookStyles } from '../look.styles.js';
import { onIntent, sidewaysSign } from '../navigation/intents.js';
import { RowControl } from './row-control.js';
import { rowStyles, stepperStyles } from './rows.styles.js';
import { WatchedChildren } from './watched-children.js';

/** More options than this get no dots, which would be too small to count. */
const MOST_DOTS = 10;

/**
 * A choice between ‹ and ›, for a menu. Its children are `<option>` elements, as in a `<select>`.
 *
 * @element gz-stepper
 * @csspart previous - The arrow to the option before.
 * @csspart next - The arrow to the option after.
 * @csspart value - The text of the chosen option.
 * @csspart dots - A dot for each option, under the text.
 */
export class GzStepper extends RowControl {
  static override styles: CSSResultGroup = [baseStyles, lookStyles, rowStyles, stepperStyles];

  /** It is kept although no option has it, since the options may come later. */
  #given?: string;

  constructor() {
    super();
    new WatchedChildren(this, {
      subtree: true,
      characterData: true,
      attributeFilter: ['value', 'label', 'selected', 'disabled'],
    });
    onIntent(this, (event) => {
      const sign = event.intent === 'accept' ? 1 : sidewaysSign(this, event.direction);
      if (sign) event[this.#step(sign) ? 'take' : 'deny']();
    });
  }

  /** The value of the chosen option. By default that is the one with `selected`, or else the first. */
  @property()
  get value(): string {
    return this.#options[this.selectedIndex]?.value ?? '';
  }

  set value(value: string | undefined | null) {
    this.#given = value?.toString();
  }

  /** The index of the chosen option, or -1 when there are none. */
  get selectedIndex(): number {
    const tests: ((option: HTMLOptionElement) => boolean)[] = [
      ({ value }) => value === this.#given,
      ({ defaultSelected }) => defaultSelected,
      ({ disabled }) => !disabled,
    ];
    const options = this.#options;
    return tests.map((test) => options.findIndex(test)).find((index) => index >= 0) ?? -1;
  }

  set selectedIndex(index: number) {
    this.value = this.#options[index]?.value;
  }

  protected get formValue(): string | null {
    return this.selectedIndex < 0 ? null : this.value;
  }

  /** Its content is its options. */
  protected override get ownText(): string {
    return '';
  }

  get #options(): HTMLOptionElement[] {
    return [...this.querySelectorAll('option')];
  }

  /** @internal */
  formResetCallback(): void {
    this.value = this.getAttribute('value');
  }

  /** Goes to the next option that is enabled, round the ends, and returns whether there was one. */
  #step(sign: number): boolean {
    const [options, index, { value }] = [this.#options, this.selectedIndex, this];
    const others = [...options.slice(index + 1), ...options.slice(0, Math.max(index, 0))];
    const next = others.filter((option) => !option.disabled && option.value !== value).at(sign > 0 ? 0 : -1);
    if (!next || this.isDisabled) return false;
    this.value = next.value;
    this.fire('input', 'change');
    return true;
  }

  protected override render(): TemplateResult {
    const [options, { selectedIndex, isDisabled }] = [this.#options, this];
    const text = options[selectedIndex]?.label ?? '';
    const dots = options.length > MOST_DOTS ? [] : options;
    return html`
      <div
        part="base"
        class="row ${isDisabled ? 'disabled' : ''}"
        role="spinbutton"
        tabindex=${isDisabled ? nothing : 0}
        aria-label=${this.accessibleName}
        aria-describedby=${this.describedBy}
        aria-disabled=${isDisabled}
        aria-valuemin="1"
        aria-valuemax=${options.length}
        aria-valuenow=${selectedIndex + 1}
        aria-valuetext=${text}
      >
        ${this.renderLabel(nothing)}
        <span class="widget">
          <span part="previous" class="arrow" @click=${() => this.#step(-1)}>${chevron}</span>
          <span class="choice" @click=${() => this.#step(1)}>
            <span part="value" class="value" dir="auto">${text}</span>
            <span part="dots" class="dots">
              ${dots.map((_, index) => html`<i class=${index === selectedIndex ? 'chosen' : ''}></i>`)}
            </span>
          </span>
          <span part="next" class="arrow next" @click=${() => this.#step(1)}>${chevron}</span>
        </span>
      </div>
    `;
  }
}
