// Numbers and vectors.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { add, type ExactNumber } from '../../fields/model/exact-number.js';
import { constrain } from '../../fields/model/stepping.js';
import type { GzNumberField } from '../../fields/number-field.js';
import { fieldParts } from '../../fields/parts.js';
import type { GzVectorField } from '../../fields/vector-field.js';
import type { Json, JsonObject } from '../../../core/model/json.js';
import { allOf, childPlace, exactOf, isMixed, writePlace, type Place } from '../model/place.js';
import { axesOf, limitsOf, shapeOf } from '../model/row-kind.js';
import type { Row, RowContext } from '../row-context.js';
import { endListener, writer } from '../row-edits.js';

/** The numbers that a scrub started from. One that has met its limit then comes back to its place among the others. */
const origins = new WeakMap<object, readonly ExactNumber[]>();

function longIntegerOf(place: Place): bigint | undefined {
  const value = exactOf(place);
  return typeof value === 'bigint' ? value : undefined;
}

/** A typed number goes to every peer. A step or a scrub moves each by as much, so that they keep their distances. */
function writeNumber(store: EditorDocument, place: Place, { exactValue: value, stepping }: GzNumberField): void {
  const from =
    stepping && (origins.get(stepping) ?? allOf(place).map((each) => longIntegerOf(each) ?? Number(each.value ?? 0)));
  if (from) origins.set(stepping, from);
  const distance = add(value ?? 0, -(from?.[0] ?? 0));
  allOf(place).forEach((each, index) => {
    const next = from ? add(from[index] ?? 0, distance) : (value ?? 0);
    writePlace(store, each, each === place ? value : constrain(next, limitsOf(each.declared)));
  });
}

export function numberControl(row: Row, context: RowContext): TemplateResult {
  const { min = null, max = null, step = 1, integer } = limitsOf(row.declared);
  const shape = shapeOf(row);
  const mixed = isMixed(row);
  const onInput = ({ target }: Event): void => {
    const field = target as GzNumberField;
    const change = row.options.write
      ? writer(row, field.value)
      : (store: EditorDocument) => writeNumber(store, row, field);
    context.fieldInput(field, row.label, change);
  };
  const onEnd = endListener(context);
  return html`<gz-number-field
    class="field"
    exportparts=${fieldParts}
    hide-label
    .label=${row.label}
    .value=${live(row.value ?? null)}
    .longInteger=${live(longIntegerOf(row))}
    .min=${min}
    .max=${max}
    .step=${step}
    .integer=${integer}
    .unit=${shape.text('x-unit') ?? (shape.text('x-widget') === 'angle' ? '°' : '')}
    .placeholder=${mixed ? context.texts.mixed : context.texts.notSet}
    .mixed=${mixed}
    .invalid=${context.issues.within(row.path).length > 0}
    .disabled=${row.readOnly}
    @input=${onInput}
    @change=${onEnd}
    @gz-cancel=${onEnd}
  ></gz-number-field>`;
}

export function vectorControl(row: Row, context: RowContext): TemplateResult {
  const places = (axesOf(row) ?? []).map((axis) => childPlace(row, axis));
  const axes = places.map((place) => {
    const invalid = context.issues.at(place.path).length + context.issues.at(row.path).length > 0;
    const mixed = isMixed(place) ? context.texts.mixed : undefined;
    return [
      place.key,
      { ...limitsOf(place.declared), disabled: place.readOnly, invalid, mixed, longInteger: longIntegerOf(place) },
    ];
  });
  const onInput = ({ target }: Event): void => {
    const field = target as GzVectorField;
    const { axis, field: edited } = field.edited as NonNullable<GzVectorField['edited']>;
    // Only the edited number, so that the others keep whatever has happened to them meanwhile.
    const change = row.options.write
      ? writer(row, { ...(row.value as JsonObject), [axis]: edited.value as Json })
      : (store: EditorDocument): void => writeNumber(store, childPlace(row, axis), edited);
    context.fieldInput(field, row.label, change);
  };
  const onEnd = endListener(context);
  return html`<gz-vector-field
    class="field"
    exportparts=${fieldParts}
    hide-label
    .label=${row.label}
    .value=${Object.fromEntries(places.map(({ key, value }) => [key, value]))}
    .axes=${Object.fromEntries(axes)}
    @input=${onInput}
    @change=${onEnd}
    @gz-cancel=${onEnd}
  ></gz-vector-field>`;
}
