import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { consume } from '../foundation/dom.js';
import { checkIcon, chevronIcon, icon } from '../foundation/icons.js';
import { clamp } from '../foundation/model/numbers.js';
import { anchorPopup } from '../foundation/popup.js';
import { GzToggleEvent } from './events.js';
import { FieldElement, fieldStyles } from './field-element.js';
import { strings } from './strings.js';
import { typeSelectStyles } from './type-select.styles.js';

export interface TypeOption {
  readonly value: string;
  /** By default, the value. */
  readonly label?: string;
  readonly description?: string;
}

/** Letters typed within this many milliseconds of each other spell one name. */
const TYPING_PAUSE = 700;

/**
 * A dropdown of types, each with a line that describes it.
 *
 * @element gz-type-select
 * @slot - `<option>` elements, if `options` is not set. A `title` is the description.
 * @fires gz-open - The list opened.
 * @fires gz-close - The list closed.
 * @csspart base
 * @csspart label
 * @csspart box - The button that shows the choice.
 * @csspart icon
 * @csspart popup - The list.
 * @csspart option
 * @csspart option-active - The option under the pointer or the arrow keys.
 * @csspart option-description
 * @csspart error
 * @cssstate open
 */
export class GzTypeSelect extends FieldElement {
  static override styles: CSSResultGroup = [fieldStyles, typeSelectStyles];

  /** The chosen option's value. One that no option has is kept, and shown as unknown. */
  @property({ converter: (text) => text ?? '' }) value = '';
  @property({ attribute: false }) options?: readonly (TypeOption | string)[];
  /** Shown while the value is empty and no option has that value. */
  @property() placeholder = '';

  /** The index of the highlighted option while the list is open. */
  @state() private active?: number;
  #stopAnchoring?: () => void;
  #typed = { text: '', at: 0 };

  protected get formValue(): string {
    return this.value ?? '';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A popover that leaves the page closes without an event.
    this.#toggled(false);
  }

  protected override render(): TemplateResult {
    const texts = strings(this.language);
    const options = this.#options;
    const chosen = options.find((option) => option.value === this.value);
    const open = this.active !== undefined;
    const text = chosen?.label ?? (this.value ? texts.unknown(this.value) : this.placeholder || texts.none);
    return html`<div part="base" class="base">
      ${this.renderLabel()}
      <button
        type="button"
        part="box"
        class="box"
        role="combobox"
        popovertarget="list"
        aria-label=${this.accessibleName}
        aria-controls="list"
        aria-expanded=${open}
        aria-activedescendant=${open && options.length > 0 ? `option-${this.active}` : nothing}
        aria-invalid=${this.invalid}
        ?disabled=${this.isDisabled}
        @keydown=${this.#onKeyDown}
      >
        <span class="clipped ${chosen?.value ? '' : 'muted'}" dir="auto">${text}</span>${icon(chevronIcon)}
      </button>
      <div
        id="list"
        part="popup"
        class="popup"
        popover
        role="listbox"
        tabindex="-1"
        aria-label=${this.accessibleName}
        @beforetoggle=${(event: ToggleEvent) => this.#toggled(event.newState === 'open')}
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        ${open ? options.map((option, index) => this.#renderOption(option, index)) : nothing}
        ${
          open && options.length === 0
            ? html`<div class="option muted" role="option" aria-disabled="true">${texts.noOptions}</div>`
            : nothing
        }
      </div>
      <slot hidden @slotchange=${() => this.requestUpdate()}></slot>
      ${this.renderError()}
    </div>`;
  }

  protected override updated(): void {
    if (this.active !== undefined) this.#list.children[this.active]?.scrollIntoView({ block: 'nearest' });
  }

  #renderOption({ value, label, description }: TypeOption, index: number): TemplateResult {
    const active = index === this.active;
    // The arrow keys reach an option through the button, which keeps the focus.
    return html`<div
      id="option-${index}"
      part="option ${active ? 'option-active' : ''}"
      class="option ${active ? 'active' : ''}"
      role="option"
      aria-selected=${value === this.value}
      aria-label=${label}
      aria-description=${description ?? nothing}
      @pointermove=${() => (this.active = index)}
      @click=${(event: Event) => this.#choose(index, event)}
    >
      <span>${label}</span>${value === this.value ? icon(checkIcon) : nothing}
      ${description ? html`<span part="option-description" class="description muted">${description}</span>` : nothing}
    </div>`;
  }

  get #options(): (TypeOption & { label: string })[] {
    const fromMarkup = ({ value, label, title }: HTMLOptionElement): TypeOption => ({
      value,
      label,
      description: title || undefined,
    });
    return (this.options ?? [...this.querySelectorAll('option')].map(fromMarkup)).map((option) =>
      typeof option === 'string'
        ? { value: option, label: option }
        : { ...option, label: option.label ?? option.value },
    );
  }

  get #list(): HTMLElement {
    return this.renderRoot.querySelector('#list') as HTMLElement;
  }

  #toggled(open: boolean): void {
    if (open === (this.active !== undefined)) return;
    this.#stopAnchoring?.();
    const chosen = this.#options.findIndex((option) => option.value === this.value);
    this.active = open ? Math.max(chosen, 0) : undefined;
    this.#stopAnchoring = open ? anchorPopup(this.#list.previousElementSibling as HTMLElement, this.#list) : undefined;
    this.setState('open', open);
    this.dispatchEvent(new GzToggleEvent(open));
  }

  /** @param cause A click on an option inside a `<label>` would otherwise press the button again. */
  #choose(index: number, cause: Event): void {
    cause.preventDefault();
    const option = this.#options[index];
    this.#list.hidePopover();
    if (!option || option.value === this.value) return;
    this.value = option.value;
    this.fire('input');
    this.fire('change');
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const { active } = this;
    if (event.ctrlKey || event.metaKey) return;
    const spelling = key.length === 1 && (key !== ' ' || event.timeStamp - this.#typed.at < TYPING_PAUSE);
    const distance = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity }[key];
    const confirms = key === 'Enter' || key === ' ';

    if (key === 'Tab' && active !== undefined) return this.#list.hidePopover();
    if (spelling) this.#spell(event);
    else if (active === undefined && (distance || confirms)) this.#list.showPopover();
    else if (active === undefined) return;
    else if (distance) this.active = clamp(active + distance, 0, this.#options.length - 1);
    else if (confirms) this.#choose(active, event);
    else if (key === 'Escape') this.#list.hidePopover();
    else return;
    consume(event);
  };

  #spell({ key, timeStamp }: KeyboardEvent): void {
    if (this.active === undefined) this.#list.showPopover();
    const before = timeStamp - this.#typed.at < TYPING_PAUSE ? this.#typed.text : '';
    // The same letter again goes on to the next option that starts with it.
    const text = before === key.toLowerCase() ? before : before + key.toLowerCase();
    this.#typed = { text, at: timeStamp };
    const from = (this.active ?? 0) + (text.length === 1 ? 1 : 0);
    const matches = this.#options.flatMap(({ label }, index) => (label.toLowerCase().startsWith(text) ? index : []));
    this.active = matches.find((index) => index >= from) ?? matches[0] ?? this.active;
  }
}
