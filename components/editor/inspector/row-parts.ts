// The pieces that rows of several kinds share.
import { wordingOf } from '../../core/model/message.js';
import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../../core/model/words.js';
import { schemaText, schemaWords } from '../document/schema/labels.js';
import { deleteClick } from '../../core/controls/delete-click.js';
import { chevronIcon, closeIcon, icon, warningIcon } from '../../core/controls/icons.js';
import type { Issue } from '../../core/model/json.js';
import { parsePointer } from '../../core/model/pointer.js';
import { button } from '../../core/controls/widgets.js';
import { renderFormSelect } from './controls/choices/form-select.js';
import { numberField } from './controls/numbers/number.js';
import { renderField } from './controls/render-field.js';
import { clearingOf, fixedLength, type InspectedValue } from './model/inspected-value.js';
import { choicesOf } from './model/value-kind.js';
import type { RowState } from './model/row-state.js';
import type { Row, RowContext } from './row-context.js';
import { editEach } from './row-edits.js';

const MOST_ISSUES_IN_A_ROW = 5;

export type Piece = TemplateResult | typeof nothing;

/** What a list or a map adds to the row or the heading of an item. */
export interface ItemTools {
  readonly grip?: Piece;
  /** Takes the place of the label. */
  readonly name?: Piece;
  readonly actions: unknown;
}

/** An issue below `path` has no row of its own here, so its message says where it is. */
export function renderIssues({ path, node, translation }: InspectedValue, issues: readonly Issue[]): Piece {
  if (issues.length === 0) return nothing;
  return html`${issues.slice(0, MOST_ISSUES_IN_A_ROW).map((issue) => {
    const keys = parsePointer(issue.path.slice(path.length));
    const where = keys.map((key) => schemaWords(node, wordsOf(key), translation)).join(' › ');
    return html`<div part="issue" class="issue">
      ${icon(warningIcon)}<span dir="auto">${where ? `${where}: ` : ''}${translation.message(wordingOf(issue))}</span>
    </div>`;
  })}`;
}

function renderClear(row: Row, context: RowContext): Piece {
  const clearing = row.readOnly ? undefined : clearingOf(row);
  if (!clearing || (clearing === 'null' && choicesOf(row.declared))) return nothing;
  const label = context.texts.clear(row.label);
  const clear = (): void =>
    editEach(row, context, label, (store, inspected) => {
      if (row.options.clear) row.options.clear(store);
      else if (inspected.stored && clearing === 'null') store.set(inspected.path, null);
      else if (inspected.stored) store.remove(inspected.path);
    });
  return button({ label, icon: closeIcon, iconOnly: true, part: 'clear', press: deleteClick(clear) });
}

/** The buttons that show while a row has the pointer or the focus. Tab passes the menu's, which has a key of its own. */
export function renderTools(row: Row, context: RowContext, tools?: ItemTools): Piece {
  if (tools?.name) return nothing;
  return html`<span class="tools"
    ><button
      type="button"
      part="button more"
      class="more"
      tabindex="-1"
      aria-haspopup="menu"
      aria-label=${context.texts.more(row.label)}
    ></button
    >${tools?.actions ?? renderClear(row, context)}</span
  >`;
}

/** Whether an event is a plain one on a row's label, or on the space around that. */
function isOnLabel({ target, ctrlKey, metaKey }: MouseEvent): boolean {
  return !ctrlKey && !metaKey && (target as Element).matches('.lead, .label');
}

function scrub(press: PointerEvent): void {
  if (isOnLabel(press)) (press.target as Element).closest('.row')?.querySelector('gz-number-field')?.scrub(press);
}

function focusControl(click: MouseEvent): void {
  if (!isOnLabel(click)) return;
  const row = (click.target as Element).closest('.row');
  const control = row?.querySelector<HTMLElement>('.control > :not(.swatch, .graph, .forms, .tools, .issue)');
  if (control?.matches('.switch')) control.click();
  (control?.querySelector<HTMLElement>('[tabindex="0"], .flag, .field') ?? control)?.focus();
}

function labelText({ parent, key, label, declared }: Row): string | number {
  if (typeof key !== 'number' || !parent) return label;
  return (key < fixedLength(parent) ? declared.text('title') : undefined) ?? key;
}

/**
 * A label and its control.
 * @param isInner Whether it is a further line of a row that has its tools elsewhere.
 */
export function renderLine(
  row: Row,
  context: RowContext,
  issues: readonly Issue[],
  tools?: ItemTools,
  isInner = false,
): TemplateResult {
  const scrubs = row.field === numberField && !row.readOnly;
  const [picker, forms] = [row.field?.picker?.(row, context), renderFormSelect(row, context)];
  const selected = !isInner && context.isSelected(row) ? 'selected' : '';
  // The key of a map's entry needs the whole label column, where the index of a list's item does not.
  const trailing = tools && typeof row.key === 'string' ? html`<span class="tools">${tools.actions}</span>` : undefined;
  const isPair = picker || forms || trailing;
  // Most rows have nothing around their label and control, and each binding costs time in every row.
  const before = tools && [tools.grip, tools.name];
  const after = isPair || issues.length > 0 ? [forms, trailing, renderIssues(row, issues)] : nothing;
  return html`<div part="row ${selected}" class="row ${selected}">
    <div
      class="lead ${scrubs ? 'scrubs' : ''}"
      @pointerdown=${scrubs ? scrub : nothing}
      @click=${scrubs ? nothing : focusControl}
    >
      ${before ?? nothing}<span
        part="label"
        class="label"
        title=${schemaText(row.declared.present, 'description', row.translation) ?? row.label}
        ?hidden=${!!tools?.name}
        >${labelText(row)}</span
      >${isInner ? nothing : renderTools(row, context, trailing ? { ...tools, actions: nothing } : tools)}
    </div>
    <div part="control" class="control ${isPair ? 'pair' : ''}">
      ${picker ?? nothing}${renderField(row, context)}${after}
    </div>
  </div>`;
}

export interface HeadingOptions {
  readonly state: RowState;
  readonly title: string;
  readonly summary?: string;
  readonly tooltip?: string;
  /** Those inside. While it is folded, the first takes the summary's place. */
  readonly issues: readonly Issue[];
  readonly isSelected?: boolean;
  readonly tools?: ItemTools;
  readonly after?: unknown;
}

/** The line that folds an object, a list, a card or a group. */
export function renderHeading(options: HeadingOptions, context: RowContext): TemplateResult {
  const { state, title, summary, tooltip, issues, tools } = options;
  const selected = options.isSelected ? 'selected' : '';
  const fold = ({ ctrlKey, metaKey }: MouseEvent): void => {
    if (!ctrlKey && !metaKey) state.open = !state.open;
    context.refresh();
  };
  const warning = state.open ? undefined : issues[0];
  return html`<div part="heading ${selected}" class="heading ${selected}">
    ${tools?.grip}${tools?.name}
    <button
      type="button"
      part="fold"
      class="fold"
      title=${tooltip ?? nothing}
      aria-expanded=${state.open === true}
      ?hidden=${!!tools?.name}
      @click=${fold}
    >
      ${icon(chevronIcon)}
      <span part="label title" class="title clipped" dir="auto">${title}</span>
      ${
        warning
          ? html`<span part="issue" class="warning clipped"
              >${icon(warningIcon)}${context.translation.message(wordingOf(warning))}</span
            >`
          : html`<span part="summary" class="summary muted clipped" dir="auto">${summary}</span>`
      }
    </button>
    ${options.after}
  </div>`;
}
