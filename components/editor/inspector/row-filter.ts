import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { consume } from '../../core/dom.js';
import { icon, searchIcon } from '../../core/controls/icons.js';
import { shortcutOf } from '../../core/keys.js';
import type { LazyParts } from '../../core/load/lazy-parts.js';
import { rowSearch } from './lazy-parts.js';
import type { Place } from './model/place.js';
import { RowState } from './model/row-state.js';
import type { Matches, RowIndex } from './model/search.js';
import type { Customize } from './row-context.js';

/** The search box, and what it has found. */
export class RowFilter {
  /** What is folded among the results, so that the folds of the whole document come back afterwards. */
  state = new RowState();
  readonly #parts: LazyParts;
  readonly #changed: () => void;
  #query = '';
  #found?: { path: string; matches?: Matches };
  #names?: { inputs: readonly unknown[]; index: RowIndex };

  constructor(parts: LazyParts, changed: () => void) {
    this.#parts = parts;
    this.#changed = changed;
  }

  /** Nothing while there is no query. */
  matchesIn(root: Place, customize?: Customize): Matches | undefined {
    const query = this.#query.trim();
    if (query && (this.#found?.path !== root.path || !this.#found.matches)) {
      this.#found = { path: root.path, matches: this.#indexOf(root, customize)?.search(query) };
    }
    return query ? this.#found?.matches : undefined;
  }

  /** Searches again at the next render. */
  forget(): void {
    this.#found = undefined;
  }

  setQuery(query: string): void {
    if (query === this.#query) return;
    if (query.trim() !== this.#query.trim()) {
      this.#found = undefined;
      this.state = new RowState();
    }
    if (!query) this.#names = undefined;
    this.#query = query;
    this.#changed();
  }

  render(label: string): TemplateResult {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && this.#query) {
        consume(event);
        this.setQuery('');
      } else if (event.key !== 'Escape' && !shortcutOf(event)) event.stopPropagation();
    };
    const onInput = ({ target }: Event): void => {
      const box = target as HTMLInputElement;
      box.closest('.base')?.querySelector('.scroller')?.scrollTo(0, 0);
      this.setQuery(box.value);
    };
    return html`<label part="search" class="bar">
      ${icon(searchIcon)}
      <input
        role="searchbox"
        autocomplete="off"
        spellcheck="false"
        placeholder=${label}
        aria-label=${label}
        ?data-clean=${!this.#query}
        .value=${live(this.#query)}
        @input=${onInput}
        @keydown=${onKeyDown}
      />
    </label>`;
  }

  #indexOf(root: Place, customize?: Customize): RowIndex | undefined {
    const inputs = [root.path, root.value, root.node, root.translation, root.peers, customize];
    const search = this.#parts.use(rowSearch);
    if (search && !this.#names?.inputs.every((input, index) => input === inputs[index])) {
      this.#names = { inputs, index: new search.RowIndex(root, ({ path, value }) => customize?.(path, value)) };
    }
    return this.#names?.index;
  }
}
