// The control in the right-hand column of a row, for each kind of value.
import { html, nothing, type TemplateResult } from 'lit';
import { parseExactJson } from '../../../core/load/model/json-text.js';
import { exactText, type ExactJson } from '../../../core/model/snapshot/long-integers.js';
import { textEntry } from '../../fields/text-entry.js';
import { toggle } from '../../../core/controls/widgets.js';
import { choiceControls, colorControls, rareControls } from '../lazy-parts.js';
import { exactOf, isMixed } from '../model/place.js';
import { hasForms, shapeOf, type RowKind } from '../model/row-kind.js';
import { numberControl, vectorControl } from './number-controls.js';
import type { Row, RowContext } from '../row-context.js';
import { write } from '../row-edits.js';

export type Control = (row: Row, context: RowContext) => unknown;

interface TextBox {
  readonly text: string;
  readonly lines?: number;
  readonly isCode?: boolean;
  /** It may throw to refuse the text. */
  read(typed: string): ExactJson | undefined;
}

export function textBox(row: Row, context: RowContext, { text, lines, isCode, read }: TextBox): TemplateResult {
  const mixed = isMixed(row);
  const placeholder = mixed ? context.texts.mixed : typeof row.value === 'string' ? nothing : context.texts.notSet;
  const invalid = context.issues.within(row.path).length > 0;
  const commit = (typed: string): boolean => {
    try {
      const value = read(typed);
      if (value !== undefined) write(row, context, value);
      return true;
    } catch (cause) {
      context.refuse(row.label, cause);
      return false;
    }
  };
  const entry = textEntry({ text: mixed ? '' : text, commit, retracted: () => context.refuse(row.label) });
  return lines
    ? html`<textarea
        part="box input"
        class="box ${isCode ? 'code' : ''}"
        dir=${isCode ? 'ltr' : 'auto'}
        spellcheck="false"
        rows=${Math.min(Math.max(text.split('\n').length, lines), 8)}
        aria-label=${row.label}
        aria-invalid=${invalid}
        placeholder=${placeholder}
        ?disabled=${row.readOnly}
        ${entry}
      ></textarea>`
    : html`<input
        part="box input"
        class="box"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        aria-label=${row.label}
        aria-invalid=${invalid}
        placeholder=${placeholder}
        ?disabled=${row.readOnly}
        ${entry}
      />`;
}

const text: Control = (row, context) => {
  const value = (row.value ?? '') as string;
  const { options } = row.options;
  if (options)
    return context.use(choiceControls)?.dropdown(row, context, options, value, (chosen) => write(row, context, chosen));
  // An <input> would drop the line breaks.
  const lines = shapeOf(row).text('x-widget') === 'multiline' ? 3 : Number(/[\r\n]/.test(value));
  const read = (typed: string): string => (value.includes('\r\n') ? typed.replaceAll('\n', '\r\n') : typed);
  return textBox(row, context, { text: value.replace(/\r\n?/g, '\n'), lines, read });
};

const json: Control = (row, context) => {
  const read = (typed: string): ExactJson | undefined =>
    typed.trim() || row.value !== undefined ? parseExactJson(typed) : undefined;
  const value = exactOf(row);
  return textBox(row, context, { text: value === undefined ? '' : exactText(value), lines: 1, isCode: true, read });
};

const boolean: Control = (row, context) => {
  const mixed = isMixed(row);
  const note = mixed ? context.texts.mixed : row.value === null ? context.texts.notSet : undefined;
  const change = (on: boolean): void => write(row, context, on);
  return toggle({ label: row.label, on: !mixed && row.value === true, note, disabled: row.readOnly, change });
};

const controls: Partial<Record<RowKind, Control>> = {
  number: numberControl,
  vector: vectorControl,
  text,
  boolean,
  choice: (row, context) => context.use(choiceControls)?.choice(row, context),
  variant: (row, context) => context.use(choiceControls)?.variant(row, context),
  unset: (row, context) => context.use(choiceControls)?.unset(row, context),
  flags: (row, context) => context.use(rareControls)?.flags(row, context),
  tuple: (row, context) => context.use(rareControls)?.tuple(row, context),
  custom: (row, context) => context.use(rareControls)?.custom(row, context),
  'color-number': (row, context) => context.use(colorControls)?.colorNumber(row, context),
  mixed: (_, context) => html`<span class="box unset muted">${context.texts.mixed}</span>`,
};

export const renderControl: Control = (row, context) => (controls[row.kind] ?? json)(row, context);

/** The dropdown of a union of plain types. */
export const renderForms: Control = (row, context) =>
  row.kind !== 'custom' && hasForms(row.declared) ? context.use(rareControls)?.forms(row, context) : undefined;

/** What stands before a control to pick its value by pointer: a slider, a dial or a swatch. */
export const renderPicker: Control = (row, context) => {
  const shape = shapeOf(row);
  const widget = shape.text('x-widget') ?? shape.text('format');
  if (row.kind === 'number' && (widget === 'slider' || widget === 'angle')) {
    return context.use(rareControls)?.[widget](row, context);
  }
  const isColor = widget
    ? widget === 'color'
    : /^#([\da-f]{6}|[\da-f]{8})$/i.test(row.kind === 'text' ? String(row.value) : '');
  const hasSwatch = row.kind === 'color-number' || (row.kind === 'text' && isColor);
  return hasSwatch ? context.use(colorControls)?.swatch(row, context) : undefined;
};
