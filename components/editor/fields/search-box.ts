import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, searchIcon } from '../../core/controls/icons.js';
import { consume } from '../../core/dom.js';
import { shortcutOf } from '../../core/keys.js';

export const barStyles = css`
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    height: calc(var(--_size) + 8px);
    padding-inline: 12px;
    border-bottom: 1px solid var(--_border);
  }
  .bar .icon {
    margin-inline-start: -2px;
    color: var(--_muted);
  }
  .bar input {
    flex: 1;
    width: 0;
    height: 100%;
    outline: none;
  }
  .bar:focus-within {
    border-color: var(--_accent);
  }
  ::placeholder {
    color: var(--_muted);
  }
`;

interface SearchBox {
  readonly label: string;
  readonly query: string;
  search(query: string, box: HTMLInputElement): void;
}

/** The search box at the top of a panel. Escape clears it. */
export function searchBox({ label, query, search }: SearchBox): TemplateResult {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && query) {
      consume(event);
      search('', event.target as HTMLInputElement);
    } else if (event.key !== 'Escape' && !shortcutOf(event)) event.stopPropagation();
  };
  const onInput = ({ target }: Event): void => search((target as HTMLInputElement).value, target as HTMLInputElement);
  return html`<label part="search" class="bar">
    ${icon(searchIcon)}
    <input
      role="searchbox"
      autocomplete="off"
      spellcheck="false"
      placeholder=${label}
      aria-label=${label}
      ?data-clean=${!query}
      .value=${live(query)}
      @input=${onInput}
      @keydown=${onKeyDown}
    />
  </label>`;
}
