import { html, nothing, type TemplateResult } from 'lit';
import type { AnimatorStateData } from '../../../formats/animator.js';
import { deleteClick } from '../../../core/controls/delete-click.js';
import { consume } from '../../../core/dom.js';
import { addIcon, deleteIcon, icon, warningIcon } from '../../../core/controls/icons.js';
import { clamp } from '../../../core/model/numbers.js';
import { button } from '../../../core/controls/widgets.js';
import { renameIcon } from '../icons.js';
import { listOf, nameOf } from '../../../game/animator/model/motion.js';
import { NameBox } from './name-box.js';
import { deleteState } from '../side-effects.js';
import { formatNumber } from '../strings.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

const SELECTED = '.state[aria-current="true"]';

/** The timeline's list of states, to choose from, add to, rename and delete. */
export class StateList {
  readonly #context: () => TimelineContext;
  readonly #nameBox: NameBox<AnimatorStateData>;
  #revealed?: number;

  constructor(context: () => TimelineContext) {
    this.#context = context;
    this.#nameBox = new NameBox(context);
  }

  /** `footer` goes under the list. */
  render(footer: unknown): TemplateResult {
    const context = this.#context();
    const { texts, player } = context;
    const tool = (part: string, label: string, path: string, press: (click: MouseEvent) => void): TemplateResult =>
      button({ part, label, icon: path, iconOnly: true, press });
    return html`<div part="states" class="states panel" role="group" aria-label=${texts.states}>
      <div part="heading column-heading" class="header">
        <strong part="title column-title" class="clipped">${texts.states}</strong>
        ${tool('rename-state', texts.renameState, renameIcon, () => this.#startRenaming())}
        ${tool(
          'delete-state',
          texts.deleteState,
          deleteIcon,
          deleteClick(() => this.#remove()),
        )}
        ${tool('add-state', texts.addState, addIcon, () => this.#add())}
      </div>
      <div class="state-list" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}>
        ${player.states.map((state, index) => this.#renderState(context, state, index))}
      </div>
      ${footer}
    </div>`;
  }

  /** Scrolls the list, and never the page, to a newly selected state. */
  updated(): void {
    const { host, player } = this.#context();
    if (player.index === this.#revealed) return;
    this.#revealed = player.index;
    const row = host.renderRoot.querySelector<HTMLElement>(SELECTED);
    const list = row?.parentElement;
    if (!row || !list) return;
    list.scrollTop = clamp(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight, row.offsetTop);
  }

  #renderState(
    { texts, player, flagged, language }: TimelineContext,
    state: AnimatorStateData,
    index: number,
  ): unknown {
    const isSelected = index === player.index;
    const name = nameOf(state);
    if (isSelected && state && this.#nameBox.subject === state)
      return this.#nameBox.render('state-name', texts.stateName, name);
    const count = listOf(state?.events).length;
    return html`<button
      type="button"
      part="state ${isSelected ? 'state-selected' : ''}"
      class="state"
      aria-current=${isSelected}
      tabindex=${isSelected ? 0 : -1}
      title=${name}
      @click=${() => this.#select(index)}
      @dblclick=${() => this.#startRenaming()}
    >
      <span class="name clipped"><bdi>${name || texts.unnamed}</bdi></span>
      ${flagged.has(index) ? html`<span class="flag" role="img" aria-label=${texts.hasIssues}>${icon(warningIcon)}</span>` : nothing}
      ${count ? html`<span part="event-count" class="muted" aria-hidden="true">${formatNumber(count, language)}</span>` : nothing}
    </button>`;
  }

  #select(index: number): void {
    const { player, selectEvents } = this.#context();
    selectEvents([]);
    player.choose(clamp(index, 0, player.states.length - 1));
  }

  #add(): void {
    const { edit, edits, texts } = this.#context();
    let index = 0;
    edit(texts.addState, () => (index = edits.addState()));
    this.#select(index);
    this.#startRenaming();
  }

  #remove(): void {
    const { host, edit, edits, player } = this.#context();
    deleteState(host, edit, edits, player.index);
  }

  #startRenaming(): void {
    const { player, edits, texts } = this.#context();
    const { state, index } = player;
    // If the state changes or goes meanwhile, the name is for nothing.
    const rename = (name: string): void => (player.state === state ? edits.renameState(index, name) : undefined);
    if (state) this.#nameBox.start({ subject: state, label: texts.renameState, rename, back: [SELECTED] });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { host, player } = this.#context();
    const to = { ArrowUp: player.index - 1, ArrowDown: player.index + 1, Home: 0, End: Infinity }[event.key];
    if (to !== undefined) this.#select(to);
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      // The next state is selected at once, so a held key would delete them all.
      if (!event.repeat) this.#remove();
    } else if (event.key === 'F2') this.#startRenaming();
    // The focused state is already the selected one, so Space is free to play it.
    else if (event.key === ' ') player.toggle();
    else return;
    consume(event);
    focusLater(host, '.rename', SELECTED, '.empty .button');
  }
}
