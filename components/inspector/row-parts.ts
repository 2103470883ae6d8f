// The pieces that rows of several kinds share.
import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../document/model/labels.js';
import type { GzNumberField } from '../fields/number-field.js';
import { chevronIcon, closeIcon, icon, warningIcon } from '../foundation/icons.js';
import type { Issue } from '../foundation/model/json.js';
import { parsePointer } from '../foundation/model/pointer.js';
import { button } from '../foundation/widgets.js';
import { renderControl } from './controls.js';
import { clearingOf } from './model/place.js';
import type { RowState } from './model/row-state.js';
import type { Row, RowContext } from './row-context.js';

const MOST_ISSUES_IN_A_ROW = 5;

export type Piece = TemplateResult | typeof nothing;

/** What a list adds to the row or the heading of an item. */
export interface ItemTools {
  readonly grip: Piece;
  readonly actions: Piece;
}

/** An issue below `path` has no row of its own here, so its place is named. */
export function renderIssues(path: string, issues: readonly Issue[]): Piece {
  if (issues.length === 0) return nothing;
  return html`${issues.slice(0, MOST_ISSUES_IN_A_ROW).map((issue) => {
    const place = parsePointer(issue.path.slice(path.length)).map(wordsOf).join(' › ');
    return html`<div part="issue" class="issue">
      ${icon(warningIcon)}<span dir="auto">${place ? `${place}: ` : ''}${issue.message}</span>
    </div>`;
  })}`;
}

export function renderClear(row: Row, context: RowContext): Piece {
  const clearing = row.readOnly || row.kind === 'boolean' || row.kind === 'choice' ? undefined : clearingOf(row);
  if (!clearing) return nothing;
  const label = context.texts.clear(row.label);
  const press = (): void =>
    context.edit(
      label,
      row.options.clear ?? ((store) => (clearing === 'null' ? store.set(row.path, null) : store.remove(row.path))),
    );
  return html`<span class="tools">${button({ label, icon: closeIcon, iconOnly: true, part: 'clear', press })}</span>`;
}

/** A label and its control. */
export function renderLine(row: Row, context: RowContext, issues: readonly Issue[], tools?: ItemTools): TemplateResult {
  const controlOf = (event: Event): HTMLElement | null | undefined =>
    (event.currentTarget as Element).closest('.row')?.querySelector('.control > *');
  const scrub = (press: PointerEvent): void => (controlOf(press) as GzNumberField).scrub(press);
  const focus = (event: Event): void => {
    const control = controlOf(event);
    if (row.kind === 'boolean') control?.click();
    (control?.querySelector<HTMLElement>('[tabindex="0"]') ?? control)?.focus();
  };
  const scrubs = row.kind === 'number' && !row.readOnly;
  return html`<div part="row" class="row">
    <div class="lead">
      ${tools?.grip}
      <span
        part="label"
        class="label clipped ${scrubs ? 'scrubs' : ''}"
        title=${row.declared.text('description') ?? row.label}
        @pointerdown=${scrubs ? scrub : nothing}
        @click=${scrubs ? nothing : focus}
        >${typeof row.key === 'number' ? row.key : row.label}</span
      >
      ${tools?.actions ?? renderClear(row, context)}
    </div>
    <div part="control" class="control">${renderControl(row, context)}${renderIssues(row.path, issues)}</div>
  </div>`;
}

export interface HeadingOptions {
  readonly state: RowState;
  readonly title: string;
  readonly summary?: string;
  readonly tooltip?: string;
  /** Those inside. While it is folded, the first takes the summary's place. */
  readonly issues: readonly Issue[];
  readonly before?: Piece;
  readonly after?: unknown;
}

/** The line that folds an object, a list, a card or a group. */
export function renderHeading(options: HeadingOptions, context: RowContext): TemplateResult {
  const { state, title, summary, tooltip, issues } = options;
  const warning = state.open ? undefined : issues[0]?.message;
  return html`<div part="heading" class="heading">
    ${options.before}
    <button
      type="button"
      part="fold"
      class="fold"
      title=${tooltip ?? nothing}
      aria-expanded=${state.open === true}
      @click=${() => context.setOpen(state, !state.open)}
    >
      ${icon(chevronIcon)}
      <span part="label title" class="title clipped" dir="auto">${title}</span>
      ${
        warning
          ? html`<span part="issue" class="warning clipped">${icon(warningIcon)}${warning}</span>`
          : html`<span part="summary" class="summary muted clipped" dir="auto">${summary}</span>`
      }
    </button>
    ${options.after}
  </div>`;
}
