import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { deleteClick } from '../../../core/controls/delete-click.js';
import { deleteIcon } from '../../../core/controls/icons.js';
import { button } from '../../../core/controls/widgets.js';
import { consume } from '../../../core/dom.js';
import { isComposing } from '../../../core/keys.js';
import { jsonEqual, type JsonObject } from '../../../core/model/json.js';
import { say } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import { childPointer } from '../../../core/model/pointer.js';
import { unusedName } from '../../../core/model/unused-name.js';
import { finiteOr, listOf } from '../../../game/animator/model/motion.js';
import { cellCounts, type GridLayout } from '../../../stage/model/grid.js';
import { objectOf } from '../../../stage/model/sprite-sheet-fields.js';
import type { RowOptions } from '../../inspector/row-context.js';
import { renameIcon, zoomInIcon, zoomOutIcon } from '../icons.js';
import { facingIn } from '../model/clips/directions.js';
import type { SideEffects } from '../model/state-links.js';
import { inspector } from '../panels/details.js';
import { NameBox } from '../panels/name-box.js';
import { tellSideEffects } from '../side-effects.js';
import { formatNumber } from '../strings.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';
import { CellPicker } from './cell-picker.js';

const CHOSEN = '.clip[aria-current="true"]';
const MAX_ZOOM = 16;

/** Takes the place of the timeline's panels while a user cuts a picture into frames, and makes clips of them. */
export class GridEditor {
  isOpen = false;
  readonly #context: () => TimelineContext;
  readonly #picker: CellPicker;
  readonly #nameBox: NameBox<string>;
  #chosen?: string;
  #typedName = '';

  constructor(context: () => TimelineContext) {
    this.#context = context;
    this.#picker = new CellPicker(context);
    this.#nameBox = new NameBox(context);
  }

  open(): void {
    const { host, player } = this.#context();
    player.pause();
    this.isOpen = true;
    this.#chosen = undefined;
    this.#picker.zoom = 1;
    this.#picker.selection.set([]);
    host.requestUpdate();
    focusLater(host, '.cells');
  }

  render(grid: JsonObject): TemplateResult {
    const context = this.#context();
    const { texts, language, path, player } = context;
    const layout = layoutOf(grid);
    const counts = cellCounts(layout);
    const foot = { x: layout.frame.x / 2, y: layout.frame.y };
    const rows: Record<string, RowOptions> = {
      '/image': { hidden: true },
      '/size': { hidden: true },
      '/clips': { hidden: true },
      '/frame': { label: texts.frameSize },
      '/pivot': grid.pivot ? {} : { write: (store) => store.set(`${path}/sheet/pivot`, foot) },
    };
    const zoom = (part: string, label: string, icon: string, factor: number): TemplateResult => {
      const to = clamp(this.#picker.zoom * factor, 1, MAX_ZOOM);
      const press = (): void => this.#change(() => (this.#picker.zoom = to));
      return button({ part, label, icon, iconOnly: true, disabled: to === this.#picker.zoom, press });
    };
    return html`<div part="grid-editor" class="grid-editor">
      <div class="picture panel">
        <div part="heading column-heading" class="header">
          <strong part="title column-title" class="clipped"><bdi>${String(grid.image ?? '')}</bdi></strong>
          <span class="muted clipped"
            >${texts.gridSize(formatNumber(counts.x, language), formatNumber(counts.y, language))}</span
          >
          ${zoom('zoom-out', texts.zoomOut, zoomOutIcon, 0.5)} ${zoom('zoom-in', texts.zoomIn, zoomInIcon, 2)}
          ${button({ part: 'close-grid', label: texts.done, look: 'filled', disabled: player.states.length === 0, press: () => this.#close() })}
        </div>
        ${this.#picker.render(layout, grid.pivot)} ${this.#renderNewClip(context, grid)}
      </div>
      <div class="clips panel" role="group" aria-label=${texts.clips}>${this.#renderClips(context, grid)}</div>
      <div part="details" class="details panel" role="group" aria-label=${texts.grid}>
        <div part="heading column-heading" class="header"><strong part="title column-title">${texts.grid}</strong></div>
        <div class="details-body">
          ${inspector(`${path}/sheet`, (key) => rows[key])} ${this.#renderChosen(context, grid)}
        </div>
      </div>
    </div>`;
  }

  updated(grid: JsonObject | undefined, picture: HTMLImageElement | undefined): void {
    this.#picker.draw(picture, layoutOf(grid ?? {}).size);
  }

  #renderNewClip({ texts, language }: TimelineContext, grid: JsonObject): TemplateResult {
    const { cells } = this.#picker.selection;
    const chosen = this.#chosenIn(grid);
    const isNew = cells.length > 0 && !(chosen !== undefined && jsonEqual(cells, cellsOf(grid, chosen)));
    const onKeyDown = (key: KeyboardEvent): void => {
      if (key.key !== 'Enter' || isComposing(key)) return;
      consume(key);
      this.#add(grid);
    };
    const replace = (): void => {
      const { edit, clipEdits } = this.#context();
      edit(texts.clips, () => clipEdits.setGridCells(chosen!, cells));
    };
    return html`<div part="new-clip" class="new-clip">
      <span class="muted clipped" role="status"
        >${
          cells.length > 0
            ? texts.pickedCells(
                cells
                  .slice(0, 40)
                  .map((cell) => formatNumber(cell, language))
                  .join(' '),
              )
            : texts.pickCells
        }</span
      >
      ${isNew && chosen !== undefined && !this.#typedName ? button({ part: 'replace-cells', label: texts.replaceCells(chosen), press: replace }) : nothing}
      <input
        part="clip-name"
        class="box clip-name"
        dir="auto"
        aria-label=${texts.clipName}
        placeholder=${texts.clipExample}
        ?data-clean=${this.#typedName === ''}
        .value=${live(this.#typedName)}
        @input=${({ target }: Event) => this.#change(() => (this.#typedName = (target as HTMLInputElement).value))}
        @keydown=${onKeyDown}
      />
      ${button({ part: 'add-clip', label: texts.addClip, look: 'primary', disabled: cells.length === 0, press: ({ detail }) => detail < 2 && this.#add(grid) })}
    </div>`;
  }

  #renderClips({ texts, language }: TimelineContext, grid: JsonObject): TemplateResult {
    const names = Object.keys(objectOf(grid.clips));
    const chosen = this.#chosenIn(grid);
    const tool = (part: string, label: string, icon: string, press: (click: MouseEvent) => void): TemplateResult =>
      button({ part, label, icon, iconOnly: true, disabled: chosen === undefined, press });
    const row = (name: string): TemplateResult =>
      this.#nameBox.subject === name
        ? this.#nameBox.render('clip-name', texts.clipName, name)
        : html`<button
            type="button"
            part="clip ${name === chosen ? 'clip-selected' : ''}"
            class="state clip"
            aria-current=${name === chosen}
            tabindex=${name === (chosen ?? names[0]) ? 0 : -1}
            title=${name}
            @click=${() => this.#choose(grid, name)}
            @dblclick=${() => this.#rename()}
          >
            <span class="name clipped"><bdi>${name}</bdi></span>
            <span class="muted" aria-hidden="true">${formatNumber(cellsOf(grid, name).length, language)}</span>
          </button>`;
    const onKeyDown = (key: KeyboardEvent): void => {
      const at = names.indexOf(chosen!);
      const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: Infinity }[key.key];
      if (key.ctrlKey || key.metaKey || key.altKey) return;
      if (to !== undefined) this.#choose(grid, names[clamp(to, 0, names.length - 1)]!);
      else if (chosen !== undefined && key.key === 'F2') this.#rename();
      else if (chosen !== undefined && (key.key === 'Delete' || key.key === 'Backspace')) this.#remove();
      else return;
      consume(key);
      focusLater(this.#context().host, '.rename', CHOSEN, '.clip', '.cells');
    };
    return html`<div part="heading column-heading" class="header">
        <strong part="title column-title" class="clipped">${texts.clips}</strong>
        ${tool('rename-clip', texts.renameClip, renameIcon, () => this.#rename())}
        ${tool(
          'delete-clip',
          texts.deleteClip,
          deleteIcon,
          deleteClick(() => this.#remove()),
        )}
      </div>
      <div class="state-list" @keydown=${onKeyDown}>
        ${names.map(row)}
        ${names.length < 2 ? html`<p part="hint" class="clip-hint muted">${texts.directionHint}</p>` : nothing}
      </div>`;
  }

  #renderChosen({ path }: TimelineContext, grid: JsonObject): TemplateResult | typeof nothing {
    const name = this.#chosenIn(grid);
    if (name === undefined) return nothing;
    return html`<div part="heading" class="header chosen-clip">
        <strong part="title" class="clipped"><bdi>${name}</bdi></strong>
      </div>
      ${inspector(childPointer(`${path}/sheet/clips`, name), (key) => ({ hidden: key === '/frames' }))}`;
  }

  /** An undo may have taken the chosen clip away. */
  #chosenIn(grid: JsonObject): string | undefined {
    return this.#chosen !== undefined && Object.hasOwn(objectOf(grid.clips), this.#chosen) ? this.#chosen : undefined;
  }

  #choose(grid: JsonObject, name: string): void {
    this.#chosen = name;
    this.#change(() => this.#picker.selection.set(cellsOf(grid, name)));
  }

  #add(grid: JsonObject): void {
    const { host, player, edit, clipEdits, texts } = this.#context();
    const counts = cellCounts(layoutOf(grid));
    const cells = this.#picker.selection.cells.filter((cell) => cell < counts.x * counts.y);
    const name = this.#typedName.trim() || unusedName('clip', new Set(Object.keys(objectOf(grid.clips))));
    if (cells.length === 0) return focusLater(host, '.cells');
    // A second Enter would add the same cells again, under a name that nobody chose.
    if (!this.#typedName.trim() && jsonEqual(cells, cellsOf(grid, this.#chosen ?? ''))) return;
    this.isOpen = true;
    host.attempt('rename', undefined, () => {
      let state = 0;
      edit(texts.addClip, () => (state = clipEdits.addGridClip(name, cells)));
      player.choose(state);
      player.face(facingIn(name)?.direction ?? player.animator.direction);
      this.#chosen = name;
      this.#typedName = '';
      focusLater(host, '.cells');
    });
    host.requestUpdate();
  }

  #rename(): void {
    const { texts, clipEdits } = this.#context();
    const old = this.#chosen!;
    const rename = (name: string): void => {
      clipEdits.renameGridClip(old, name);
      this.#chosen = name;
    };
    this.#nameBox.start({ subject: old, label: texts.renameClip, rename, back: [CHOSEN] });
  }

  #remove(): void {
    const { host, edit, clipEdits, texts } = this.#context();
    const name = this.#chosen!;
    let effects: SideEffects = [];
    edit(texts.deleteClip, () => (effects = clipEdits.removeGridClip(name)));
    this.#picker.selection.set([]);
    if (effects.length > 0) tellSideEffects(host, [say('"{name}" was deleted.', { name }), ...effects]);
  }

  #close(): void {
    this.#change(() => (this.isOpen = false));
    focusLater(this.#context().host, '.state[aria-current="true"]');
  }

  #change(change: () => unknown): void {
    change();
    this.#context().host.requestUpdate();
  }
}

function cellsOf(grid: JsonObject, clip: string): number[] {
  return listOf(objectOf(objectOf(grid.clips)[clip]).frames as number[]).filter(
    (cell) => Number.isInteger(cell) && cell >= 0,
  );
}

/** The grid can be drawn, and mended, while its numbers are wrong. */
function layoutOf({ size, frame, margin, spacing }: JsonObject): GridLayout {
  const whole = (value: unknown, least: number): number => clamp(Math.floor(finiteOr(value, least)), least, 1e6);
  const vector = (value: unknown): GridLayout['size'] => ({
    x: whole(objectOf(value).x, 1),
    y: whole(objectOf(value).y, 1),
  });
  return { size: vector(size), frame: vector(frame), margin: whole(margin, 0), spacing: whole(spacing, 0) };
}
