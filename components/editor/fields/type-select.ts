import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { consume } from '../../core/dom.js';
import { chevronIcon, icon } from '../../core/controls/icons.js';
import { isComposing } from '../../core/keys.js';
import { clamp } from '../../core/model/numbers.js';
import { Popup } from '../../core/overlay/popup.js';
import { GzToggleEvent } from '../../core/events.js';
import { FieldElement, fieldStyles } from './field-element.js';
import { bestOption, findOptions } from './model/search.js';
import { renderOptionList } from './option-list.js';
import { optionListStyles } from './option-list.styles.js';
import { strings } from './strings.js';
import { typeSelectStyles } from './type-select.styles.js';

export interface TypeOption {
  readonly value: string;
  /** By default, the value. */
  readonly label?: string;
  readonly description?: string;
  /** The heading that it is listed under. */
  readonly group?: string;
  /** Its former values. They show as this option, and a search finds it by them. */
  readonly replaces?: readonly string[];
}

type Option = TypeOption & { readonly label: string };

/** Up to this many plain options show no search box until the user types. */
const MOST_UNSEARCHED = 7;

/**
 * A dropdown of types to search, in groups, each with a line that describes it.
 *
 * @element gz-type-select
 * @slot - `<option>` elements, if `options` is not set. A `title` is the description, and an `<optgroup>` a group.
 * @fires gz-open - The list opened.
 * @fires gz-close - The list closed.
 * @csspart box - The button that shows the choice.
 * @csspart icon - Every icon.
 * @csspart popup - The list that opens.
 * @csspart option - One choice in that list.
 * @csspart option-active - The option under the pointer or the arrow keys.
 * @csspart option-description - The line that describes an option.
 * @csspart option-group - The heading of a group of options.
 * @csspart option-search - The search box over the options.
 * @cssstate open - The list is open.
 */
export class GzTypeSelect extends FieldElement {
  static override styles: CSSResultGroup = [fieldStyles, typeSelectStyles, optionListStyles];

  /** The chosen option's value. One that no option has is kept, and shown as unknown. */
  @property({ converter: (text) => text ?? '' }) value = '';
  /** The choices, in place of `<option>` elements. */
  @property({ attribute: false }) options?: readonly (TypeOption | string)[];
  /** Shown while the value is empty and no option has that value. */
  @property() placeholder = '';

  /** The index of the highlighted option while the list is open. */
  @state() private active?: number;
  /** What is in the search box, while there is one. */
  @state() private query?: string;
  /** The option that the pointer made active. Scrolling to it would move the list under the pointer. */
  #pointedAt?: number;
  /** The list can scroll only once it has been placed, which limits its height. */
  #isPlaced = false;
  readonly #popup = new Popup(this, {
    anchor: () => this.#button,
    toggled: (isOpen) => this.#toggled(isOpen),
    placed: () => {
      if (!this.#isPlaced) this.#revealActive();
      this.#isPlaced = true;
    },
  });

  protected get formValue(): string {
    return this.value ?? '';
  }

  protected override render(): TemplateResult {
    const texts = strings(this.language);
    const chosen = this.#chosen;
    const open = this.active !== undefined;
    const options = open ? this.#listed : [];
    const activeId = options.length > 0 ? `option-${this.active}` : nothing;
    const isUnknown = this.value && !this.mixed;
    const text = chosen?.label ?? (isUnknown ? texts.unknown(this.value) : this.placeholder || texts.none);
    return html`<div part="base" class="base">
      ${this.renderLabel()}
      <button
        type="button"
        part="box"
        class="box"
        role="combobox"
        popovertarget="popup"
        aria-label=${this.accessibleName}
        aria-controls=${open ? 'list' : nothing}
        aria-expanded=${open}
        aria-activedescendant=${activeId}
        aria-invalid=${this.invalid}
        ?disabled=${this.isDisabled}
        @keydown=${this.#onKeyDown}
      >
        <span class="clipped ${chosen?.value ? '' : 'muted'}" dir="auto">${text}</span>${icon(chevronIcon)}
      </button>
      <div
        id="popup"
        part="popup"
        class="popup"
        popover
        @beforetoggle=${this.#popup}
        @toggle=${() => matchMedia('(pointer: coarse)').matches || this.#focusSearch()}
        @mousedown=${(event: Event) => event.target instanceof HTMLInputElement || event.preventDefault()}
      >
        ${this.#renderList(options)}
      </div>
      <slot hidden @slotchange=${() => this.requestUpdate()}></slot>
      ${this.renderError()}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('active') || changed.has('query')) this.#revealActive();
  }

  #revealActive(): void {
    if (this.active === this.#pointedAt) return;
    this.#pointedAt = undefined;
    this.renderRoot.querySelector('.active')?.scrollIntoView({ block: 'nearest' });
  }

  #renderList(options: readonly Option[]): TemplateResult | undefined {
    const { active, query } = this;
    if (active === undefined) return undefined;
    return renderOptionList({
      name: this.accessibleName,
      texts: strings(this.language),
      options,
      chosen: this.#chosen?.value,
      active,
      query,
      search: (typed) => this.#search(typed),
      highlight: (index) => (this.active = this.#pointedAt = index),
      choose: (index, click) => this.#choose(index, click),
      onKeyDown: this.#onKeyDown,
    });
  }

  get #options(): Option[] {
    const fromMarkup = (option: HTMLOptionElement): TypeOption => ({
      value: option.value,
      label: option.label,
      description: option.title || undefined,
      group: option.closest('optgroup')?.label,
      replaces: option.dataset.replaces?.split(/\s+/),
    });
    return (this.options ?? [...this.querySelectorAll('option')].map(fromMarkup)).map((option) =>
      typeof option === 'string'
        ? { value: option, label: option }
        : { ...option, label: option.label ?? option.value },
    );
  }

  get #listed(): Option[] {
    return findOptions(this.#options, this.query ?? '');
  }

  get #chosen(): Option | undefined {
    const options = this.mixed ? [] : this.#options;
    return (
      options.find(({ value }) => value === this.value) ??
      options.find(({ replaces }) => replaces?.includes(this.value))
    );
  }

  get #popover(): HTMLElement {
    return this.renderRoot.querySelector('#popup') as HTMLElement;
  }

  get #button(): HTMLElement {
    return this.#popover.previousElementSibling as HTMLElement;
  }

  #toggled(open: boolean): void {
    const options = this.#options;
    const isSearchable = options.length > MOST_UNSEARCHED || options.some((each) => each.description ?? each.group);
    this.query = open && isSearchable ? '' : undefined;
    const chosen = this.#chosen?.value;
    this.active = open
      ? Math.max(
          this.#listed.findIndex(({ value }) => value === chosen),
          0,
        )
      : undefined;
    this.#isPlaced = false;
    this.setState('open', open);
    this.dispatchEvent(new GzToggleEvent(open));
  }

  /** Not called on opening by touch, where the focus would raise the keyboard over the list. */
  #focusSearch(): void {
    this.renderRoot.querySelector('input')?.focus({ preventScroll: true });
  }

  #search(query: string): void {
    this.query = query;
    this.#pointedAt = undefined;
    this.active = bestOption(this.#listed, query);
  }

  /** @param cause A click on an option inside a `<label>` would otherwise press the button again. */
  #choose(index: number, cause: Event): void {
    cause.preventDefault();
    const option = this.#listed[index];
    if (!option) return;
    this.#popup.close();
    if (option.value === this.value && !this.mixed) return;
    this.value = option.value;
    this.fire('input');
    this.fire('change');
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const { active, query = '' } = this;
    const inSearch = event.target !== this.#button;
    if (isComposing(event)) return event.stopPropagation();
    if (event.ctrlKey || event.metaKey) return;
    // Once there is a query, Home, End and Space belong to its text.
    const far = query ? 0 : Infinity;
    const distance = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -far, End: far }[key];
    const confirms = key === 'Enter' || (key === ' ' && !query);

    if (key === 'Tab' && active !== undefined) return this.#popup.close();
    if (!inSearch && key.length === 1 && !confirms) {
      if (active === undefined) this.#popover.showPopover();
      this.#search(query + key);
      void this.updateComplete.then(() => this.#focusSearch());
    } else if (active === undefined && (distance || confirms)) this.#popover.showPopover();
    else if (active === undefined) return;
    else if (distance) this.active = clamp(active + distance, 0, this.#listed.length - 1);
    else if (confirms) this.#choose(active, event);
    else return inSearch && key !== 'Escape' ? event.stopPropagation() : undefined;
    consume(event);
  };
}
