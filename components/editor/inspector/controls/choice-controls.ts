// The controls that offer what a schema allows: a constant, a type, or a first value.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { blankOf, switchVariant } from '../../document/schema/defaults.js';
import { schemaText, variantLabel } from '../../document/schema/labels.js';
import { formerNames, type Union } from '../../document/schema/union.js';
import { fieldParts } from '../../fields/parts.js';
import type { GzTypeSelect, TypeOption } from '../../fields/type-select.js';
import { addIcon, icon } from '../../../core/controls/icons.js';
import { jsonEqual, type Json, type JsonObject } from '../../../core/model/json.js';
import { childOf } from '../../../core/model/pointer.js';
import { button, segments } from '../../../core/controls/widgets.js';
import type { Control } from './controls.js';
import { hasMixedTypes, isMixed, type Place } from '../model/place.js';
import { choicesOf, hasForms, type Choice } from '../model/row-kind.js';
import type { Row, RowContext } from '../row-context.js';
import { write } from '../row-edits.js';

export { blankOf };

/** Choices whose labels have at most this many letters in all fit side by side. */
const MOST_SEGMENT_LETTERS = 17;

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

export const choice: Control = (row, context) => {
  const declared = choicesOf(row.declared, row.translation);
  const options = declared ?? choicesOf(row.node, row.translation) ?? [];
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

export const variant: Control = (row, context) => {
  const union = row.declared.polymorphic as Union;
  const choices = union.variants.map((each) => ({
    value: each.tag,
    label: variantLabel(each, union.variants, row.translation),
    description: schemaText(each.node, 'description', row.translation),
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

export const unset: Control = (row, context) =>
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

/** Offers to replace a tag that is a former name of its type. */
export function formerTag(row: Row, parent: Row, tag: Json, context: RowContext): TemplateResult {
  const press = (): void => write(parent, context, ({ value }) => ({ ...(value as JsonObject), [row.key]: tag }));
  return html`<div part="issue" class="issue former">
    <span>${context.texts.formerName(JSON.stringify(row.value))}</span>
    ${button({ label: context.texts.update, look: 'filled', disabled: row.readOnly, press })}
  </div>`;
}
