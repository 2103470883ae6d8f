// The control in the right-hand column of a row, for each kind of value.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { blankOf, switchVariant } from '../document/model/defaults.js';
import { parseJson } from '../document/model/json-text.js';
import { variantLabel } from '../document/model/labels.js';
import { formerNames, type Union } from '../document/model/union.js';
import { fieldParts } from '../fields/parts.js';
import { textEntry } from '../fields/text-entry.js';
import type { GzTypeSelect, TypeOption } from '../fields/type-select.js';
import { addIcon, icon } from '../foundation/icons.js';
import { jsonEqual, type Json } from '../foundation/model/json.js';
import { childOf } from '../foundation/model/pointer.js';
import { segments, toggle } from '../foundation/widgets.js';
import { colorControls, rareControls } from './lazy-parts.js';
import { hasMixedTypes, isMixed, type Place } from './model/place.js';
import { choicesOf, hasForms, shapeOf, type Choice, type RowKind } from './model/row-kind.js';
import { numberControl, vectorControl } from './number-controls.js';
import type { Row, RowContext } from './row-context.js';
import { write } from './row-edits.js';

export type Control = (row: Row, context: RowContext) => unknown;

/** Choices whose labels have at most this many letters in all fit side by side. */
const MOST_SEGMENT_LETTERS = 17;

interface TextBox {
  readonly text: string;
  readonly lines?: number;
  readonly isCode?: boolean;
  /** It may throw to refuse the text. */
  read(typed: string): Json | undefined;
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
  if (options) return dropdown(row, context, options, value, (chosen) => write(row, context, chosen));
  // An <input> would drop the line breaks.
  const lines = shapeOf(row).text('x-widget') === 'multiline' ? 3 : Number(/[\r\n]/.test(value));
  const read = (typed: string): string => (value.includes('\r\n') ? typed.replaceAll('\n', '\r\n') : typed);
  return textBox(row, context, { text: value.replace(/\r\n?/g, '\n'), lines, read });
};

const json: Control = (row, context) => {
  const read = (typed: string): Json | undefined =>
    typed.trim() || row.value !== undefined ? parseJson(typed) : undefined;
  return textBox(row, context, { text: JSON.stringify(row.value, null, 2) ?? '', lines: 1, isCode: true, read });
};

const boolean: Control = (row, context) => {
  const mixed = isMixed(row);
  const note = mixed ? context.texts.mixed : row.value === null ? context.texts.notSet : undefined;
  const change = (on: boolean): void => write(row, context, on);
  return toggle({ label: row.label, on: !mixed && row.value === true, note, disabled: row.readOnly, change });
};

export function dropdown(
  row: Row,
  context: RowContext,
  options: readonly (TypeOption | string)[],
  value: string,
  choose: (value: string) => void,
  mixed = isMixed(row),
): TemplateResult {
  return html`<gz-type-select
    class="field"
    exportparts=${fieldParts}
    hide-label
    .label=${row.label}
    .options=${options}
    .value=${live(value)}
    .placeholder=${mixed ? context.texts.mixed : context.texts.notSet}
    .mixed=${mixed}
    .invalid=${context.issues.at(row.path).length > 0}
    .disabled=${row.readOnly}
    @change=${({ target }: Event) => choose((target as GzTypeSelect).value)}
  ></gz-type-select>`;
}

/** A dropdown's values are texts. JSON keeps 1 and "1" apart, and shows an unknown value as the file has it. */
function jsonDropdown(
  row: Row,
  context: RowContext,
  choices: readonly Choice[],
  value: Json | undefined,
  choose: (value: Json) => void,
  mixed?: boolean,
): TemplateResult {
  const options = choices.map((each) => ({
    ...each,
    value: each.value === null ? '' : JSON.stringify(each.value),
    label: each.value === null ? context.texts.none : each.label,
  }));
  const shown = value === undefined || value === null ? '' : JSON.stringify(value);
  return dropdown(row, context, options, shown, (chosen) => choose(chosen ? JSON.parse(chosen) : null), mixed);
}

const choice: Control = (row, context) => {
  const declared = choicesOf(row.declared);
  const options = declared ?? choicesOf(row.node) ?? [];
  // The dropdown of a union's forms has said it all.
  if (!declared && options.length === 1 && hasForms(row.declared)) return nothing;
  const change = (value: Json): void => write(row, context, value);
  const fits =
    options.length <= 3 &&
    options.reduce((letters, { label }) => letters + label.length, 0) <= MOST_SEGMENT_LETTERS &&
    options.every(({ value, description }) => typeof value !== 'object' && !description);
  return fits && !isMixed(row) && (row.value === undefined || options.some(({ value }) => value === row.value))
    ? segments({ label: row.label, options, value: row.value, disabled: row.readOnly, change })
    : jsonDropdown(row, context, options, row.value, change);
};

const variant: Control = (row, context) => {
  const union = row.declared.polymorphic as Union;
  const choices = union.variants.map((each) => ({
    value: each.tag,
    label: variantLabel(each, union.variants),
    description: each.node.text('description'),
    group: each.node.text('x-group'),
    replaces: formerNames(each).map(String),
  }));
  const choose = (tag: Json): void => {
    const chosen = union.variants.find((each) => jsonEqual(each.tag, tag));
    const switched = ({ value }: Place): Json => {
      if (!chosen) return null;
      return union.variantOf(value) === chosen ? (value as Json) : switchVariant(row.declared, union, chosen, value);
    };
    write(row, context, switched);
  };
  const untagged = row.value === undefined || row.value === null ? null : '?';
  const tag = union.variantOf(row.value)?.tag ?? childOf(row.value, union.tagKey ?? '') ?? untagged;
  const options = union.nullable ? [{ value: null, label: '' }, ...choices] : choices;
  return jsonDropdown(row, context, options, tag, choose, hasMixedTypes(row));
};

const unset: Control = (row, context) =>
  html`<button
    type="button"
    part="button set"
    class="box unset muted"
    aria-label=${context.texts.setNamed(row.label)}
    ?disabled=${row.readOnly}
    @click=${() => write(row, context, blankOf(row.declared))}
  >
    ${icon(addIcon)}${context.texts.set}
  </button>`;

const controls: Partial<Record<RowKind, Control>> = {
  number: numberControl,
  vector: vectorControl,
  text,
  boolean,
  choice,
  variant,
  unset,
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
