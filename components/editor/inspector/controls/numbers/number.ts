import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { EditorDocument } from '../../../document/model/editor-document.js';
import { add, type ExactNumber } from '../../../fields/model/exact-number.js';
import { constrain } from '../../../fields/model/stepping.js';
import type { GzNumberField } from '../../../fields/number-field.js';
import { fieldParts } from '../../../fields/parts.js';
import { withPeers, exactOf, isMixed, writeValue, type InspectedValue } from '../../model/inspected-value.js';
import { limitsOf, shapeOf } from '../../model/value-kind.js';
import type { InspectorField, Row, RowContext } from '../../row-context.js';
import { endListener, writer } from '../../row-edits.js';
import { graph, graphStyles } from './graph.js';
import { dial, slider } from './number-pickers.js';
import { numberPickerStyles } from './number-pickers.styles.js';

/** The numbers that a scrub started from. With these, a number that stopped at its limit regains its distance from the others on the way back. */
const origins = new WeakMap<object, readonly ExactNumber[]>();

export function longIntegerOf(inspected: InspectedValue): bigint | undefined {
  const value = exactOf(inspected);
  return typeof value === 'bigint' ? value : undefined;
}

/** A typed number goes to every peer. A step or a scrub moves each by as much, so that they keep their distances. */
export function writeNumber(
  store: EditorDocument,
  inspected: InspectedValue,
  { exactValue: value, stepping }: GzNumberField,
): void {
  const from =
    stepping &&
    (origins.get(stepping) ?? withPeers(inspected).map((each) => longIntegerOf(each) ?? Number(each.value ?? 0)));
  if (from) origins.set(stepping, from);
  const distance = add(value ?? 0, -(from?.[0] ?? 0));
  store.batch(() =>
    withPeers(inspected).forEach((each, index) => {
      const next = from ? add(from[index] ?? 0, distance) : (value ?? 0);
      writeValue(store, each, each === inspected ? value : constrain(next, limitsOf(each.declared)));
    }),
  );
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
    .stepsToLimits=${true}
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

/** A number, with a slider, a dial or a graph if its schema asks for one. */
export const numberField: InspectorField = {
  kind: 'field',
  type: 'number',
  accepts: (_value, _path, { kind }) => kind === 'number',
  styles: [numberPickerStyles, graphStyles],
  picker(row, context) {
    const shape = shapeOf(row);
    const widget = shape.text('x-widget') ?? shape.text('format');
    if (widget === 'graph') return graph(row);
    return widget === 'slider' ? slider(row, context) : widget === 'angle' ? dial(row, context) : undefined;
  },
  render: ({ row, context }) => numberControl(row, context),
};
