// The control in the right-hand column of a row, for each kind of value.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { blankOf, switchVariant } from '../document/model/defaults.js';
import type { EditorDocument } from '../document/model/editor-document.js';
import { parseJson } from '../document/model/json-text.js';
import { variantLabel } from '../document/model/labels.js';
import type { Union } from '../document/model/union.js';
import type { GzNumberField } from '../fields/number-field.js';
import { fieldParts } from '../fields/parts.js';
import { textEntry } from '../fields/text-entry.js';
import type { GzTypeSelect, TypeOption } from '../fields/type-select.js';
import type { GzVectorField } from '../fields/vector-field.js';
import { addIcon, icon } from '../foundation/icons.js';
import { jsonEqual, type Json, type JsonObject } from '../foundation/model/json.js';
import { childOf } from '../foundation/model/pointer.js';
import { segments, toggle } from '../foundation/widgets.js';
import { childPlace, writePlace } from './model/place.js';
import { axesOf, choicesOf, limitsOf, type Choice, type RowKind } from './model/row-kind.js';
import type { Row, RowContext } from './row-context.js';

type Control = (row: Row, context: RowContext) => TemplateResult;

/** Choices whose labels have at most this many letters in all fit side by side. */
const MOST_SEGMENT_LETTERS = 17;

function writer(row: Row, value: Json): (store: EditorDocument) => void {
  return (store) => (row.options.write ? row.options.write(store, value) : writePlace(store, row, value));
}

export function write(row: Row, context: RowContext, value: Json): void {
  if (!jsonEqual(value, row.value)) context.edit(row.label, writer(row, value));
}

const isInvalid = (row: Row, context: RowContext): boolean => context.issues.within(row.path).length > 0;

const number: Control = (row, context) => {
  const { min = null, max = null, step = 1, integer } = limitsOf(row.declared);
  const onInput = ({ target }: Event): void => {
    const field = target as GzNumberField;
    context.fieldInput(field, row.label, writer(row, field.value));
  };
  return html`<gz-number-field
    class="field"
    exportparts=${fieldParts}
    hide-label
    .label=${row.label}
    .value=${live(row.value ?? null)}
    .min=${min}
    .max=${max}
    .step=${step}
    .integer=${integer}
    .unit=${row.node.text('x-unit') ?? ''}
    .placeholder=${context.texts.notSet}
    .invalid=${isInvalid(row, context)}
    .disabled=${row.readOnly}
    @input=${onInput}
    @change=${context.fieldEnded}
    @gz-cancel=${context.fieldEnded}
  ></gz-number-field>`;
};

const vector: Control = (row, context) => {
  const places = (axesOf(row) ?? []).map((axis) => childPlace(row, axis));
  const axes = places.map(({ key, declared, readOnly, path }) => {
    const invalid = context.issues.at(path).length + context.issues.at(row.path).length > 0;
    return [key, { ...limitsOf(declared), disabled: readOnly, invalid }];
  });
  const onInput = ({ target }: Event): void => {
    const field = target as GzVectorField;
    const edited = childOf(field.value, field.editedAxis) as Json;
    // Only the edited number, so that the others keep whatever has happened to them meanwhile.
    const change = row.options.write
      ? writer(row, { ...(row.value as JsonObject), [field.editedAxis]: edited })
      : (store: EditorDocument): void => writePlace(store, childPlace(row, field.editedAxis), edited);
    context.fieldInput(field, row.label, change);
  };
  return html`<gz-vector-field
    class="field"
    exportparts=${fieldParts}
    hide-label
    .label=${row.label}
    .value=${Object.fromEntries(places.map(({ key, value }) => [key, value]))}
    .axes=${Object.fromEntries(axes)}
    @input=${onInput}
    @change=${context.fieldEnded}
    @gz-cancel=${context.fieldEnded}
  ></gz-vector-field>`;
};

const text: Control = (row, context) => {
  const value = (row.value ?? '') as string;
  const commit = (typed: string): void => write(row, context, typed);
  if (row.options.options) return dropdown(row, context, row.options.options, value, commit);
  // An <input> would drop the line breaks.
  if (/[\r\n]/.test(value)) return textArea(row, context, value.replace(/\r\n?/g, '\n'), commit);
  return html`<input
    part="box input"
    class="box"
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    aria-label=${row.label}
    aria-invalid=${isInvalid(row, context)}
    placeholder=${typeof row.value === 'string' ? nothing : context.texts.notSet}
    ?disabled=${row.readOnly}
    ${textEntry({ text: value, commit })}
  />`;
};

function textArea(
  row: Row,
  context: RowContext,
  value: string,
  commit: (typed: string) => boolean | void,
): TemplateResult {
  return html`<textarea
    part="box input"
    class="box ${row.kind === 'text' ? '' : 'code'}"
    dir=${row.kind === 'text' ? 'auto' : 'ltr'}
    spellcheck="false"
    rows=${Math.min(value.split('\n').length, 8)}
    aria-label=${row.label}
    aria-invalid=${isInvalid(row, context)}
    placeholder=${context.texts.notSet}
    ?disabled=${row.readOnly}
    ${textEntry({ text: value, commit, retracted: () => context.refuse(row.label) })}
  ></textarea>`;
}

const json: Control = (row, context) =>
  textArea(row, context, JSON.stringify(row.value, null, 2) ?? '', (typed) => {
    try {
      if (typed.trim() || row.value !== undefined) write(row, context, parseJson(typed));
      return true;
    } catch (cause) {
      context.refuse(row.label, cause);
      return false;
    }
  });

const boolean: Control = (row, context) =>
  toggle({ label: row.label, on: row.value === true, disabled: row.readOnly, change: (on) => write(row, context, on) });

function dropdown(
  row: Row,
  context: RowContext,
  options: readonly (TypeOption | string)[],
  value: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<gz-type-select
    class="field"
    exportparts=${fieldParts}
    hide-label
    .label=${row.label}
    .options=${options}
    .value=${live(value)}
    .placeholder=${context.texts.notSet}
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
): TemplateResult {
  const options = choices.map((each) => ({
    ...each,
    value: each.value === null ? '' : JSON.stringify(each.value),
    label: each.value === null ? context.texts.none : each.label,
  }));
  const shown = value === undefined || value === null ? '' : JSON.stringify(value);
  return dropdown(row, context, options, shown, (chosen) => choose(chosen ? JSON.parse(chosen) : null));
}

const choice: Control = (row, context) => {
  const options = choicesOf(row.declared) ?? [];
  const change = (value: Json): void => write(row, context, value);
  const fits =
    options.length <= 3 &&
    options.reduce((letters, { label }) => letters + label.length, 0) <= MOST_SEGMENT_LETTERS &&
    options.every(({ value, description }) => typeof value !== 'object' && !description);
  return fits && (row.value === undefined || options.some(({ value }) => value === row.value))
    ? segments({ label: row.label, options, value: row.value, disabled: row.readOnly, change })
    : jsonDropdown(row, context, options, row.value, change);
};

const variant: Control = (row, context) => {
  const union = row.declared.polymorphic as Union;
  const choices = union.variants.map((each) => ({
    value: each.tag,
    label: variantLabel(each, union.variants),
    description: each.node.text('description'),
  }));
  const choose = (tag: Json): void => {
    const chosen = union.variants.find((each) => jsonEqual(each.tag, tag));
    write(row, context, chosen ? switchVariant(row.declared, union, chosen, row.value) : null);
  };
  const untagged = row.value === undefined || row.value === null ? null : '?';
  const tag = union.variantOf(row.value)?.tag ?? childOf(row.value, union.tagKey ?? '') ?? untagged;
  return jsonDropdown(row, context, union.nullable ? [{ value: null, label: '' }, ...choices] : choices, tag, choose);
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

const controls: Partial<Record<RowKind, Control>> = { number, vector, text, boolean, choice, variant, unset, json };

export function renderControl(row: Row, context: RowContext): TemplateResult {
  return (controls[row.kind] ?? json)(row, context);
}
