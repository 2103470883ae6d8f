// What the popup of a <gz-type-select> holds.
import { html, nothing, type TemplateResult } from 'lit';
import { checkIcon, icon, searchIcon } from '../../core/controls/icons.js';
import type { ListedOption } from './model/search.js';
import type { strings } from './strings.js';

export interface OptionList {
  readonly name: string;
  readonly texts: ReturnType<typeof strings>;
  readonly options: readonly ListedOption[];
  readonly chosen?: string;
  /** The index of the highlighted option. */
  readonly active: number;
  /** With none there is no search box. */
  readonly query?: string;
  search(query: string): void;
  highlight(index: number): void;
  choose(index: number, click: Event): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function renderOptionList(list: OptionList): TemplateResult {
  const { options } = list;
  const groups = new Set(options.map(({ group }) => group ?? ''));
  const none = html`<div class="option muted" role="option" aria-disabled="true">${list.texts.noOptions}</div>`;
  return html`${list.query === undefined ? nothing : renderSearch(list)}
    <div id="list" role="listbox" tabindex="-1" aria-label=${list.name}>
      ${options.length > 0 ? [...groups].map((group) => renderGroup(list, group)) : none}
    </div>`;
}

function renderSearch(list: OptionList): TemplateResult {
  return html`<label part="option-search" class="search">
    ${icon(searchIcon)}
    <input
      type="text"
      role="searchbox"
      autocomplete="off"
      spellcheck="false"
      placeholder=${list.texts.search}
      aria-label="${list.texts.search} ${list.name}"
      aria-controls="list"
      aria-activedescendant=${list.options.length > 0 ? `option-${list.active}` : nothing}
      .value=${list.query}
      @input=${({ target }: Event) => list.search((target as HTMLInputElement).value)}
      @keydown=${list.onKeyDown}
    />
  </label>`;
}

function renderGroup(list: OptionList, name: string): unknown {
  const items = list.options.map((option, index) =>
    (option.group ?? '') === name ? renderOption(list, option, index) : nothing,
  );
  if (!name) return items;
  return html`<div role="group" aria-label=${name}>
    <div part="option-group" class="group muted" aria-hidden="true">${name}</div>
    ${items}
  </div>`;
}

function renderOption(list: OptionList, { value, label, description }: ListedOption, index: number): TemplateResult {
  const [isActive, isChosen] = [index === list.active, value === list.chosen];
  // The arrow keys reach an option through the button or the search box, which keeps the focus.
  return html`<div
    id="option-${index}"
    part="option ${isActive ? 'option-active' : ''}"
    class="option ${isActive ? 'active' : ''}"
    role="option"
    aria-selected=${isChosen}
    aria-label=${label}
    aria-description=${description ?? nothing}
    @pointermove=${() => list.highlight(index)}
    @click=${(click: Event) => list.choose(index, click)}
  >
    <span>${label}</span>${isChosen ? icon(checkIcon) : nothing}
    ${description ? html`<span part="option-description" class="description muted">${description}</span>` : nothing}
  </div>`;
}
