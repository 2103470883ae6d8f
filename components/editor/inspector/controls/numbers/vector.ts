import { html } from 'lit';
import type { Json, JsonObject } from '../../../../core/model/json.js';
import type { EditorDocument } from '../../../document/model/editor-document.js';
import { fieldParts } from '../../../fields/parts.js';
import type { GzVectorField } from '../../../fields/vector-field.js';
import { inspectChild, isMap, isMixed } from '../../model/inspected-value.js';
import { axesOf, limitsOf } from '../../model/value-kind.js';
import type { InspectorField } from '../../row-context.js';
import { endListener, writer } from '../../row-edits.js';
import { longIntegerOf, writeNumber } from './number.js';

/** An object of `x`, `y` and perhaps `z`, on one line. */
export const vectorField: InspectorField = {
  kind: 'field',
  type: 'vector',
  accepts: (_value, _path, { kind, inspected, keyword }) =>
    kind === 'object' && !keyword('x-actions') && !isMap(inspected.node) && axesOf(inspected) !== undefined,
  countParts: (inspected) => axesOf(inspected)?.length,
  render({ row, context }) {
    const inspectedValues = (axesOf(row) ?? []).map((axis) => inspectChild(row, axis));
    const axes = inspectedValues.map((inspected) => {
      const invalid = context.issues.at(inspected.path).length + context.issues.at(row.path).length > 0;
      const mixed = isMixed(inspected) ? context.texts.mixed : undefined;
      return [
        inspected.key,
        {
          ...limitsOf(inspected.declared),
          disabled: inspected.readOnly,
          invalid,
          mixed,
          longInteger: longIntegerOf(inspected),
        },
      ];
    });
    const onInput = ({ target }: Event): void => {
      const field = target as GzVectorField;
      const { axis, field: edited } = field.edited as NonNullable<GzVectorField['edited']>;
      // Only the edited number, so that the others keep whatever has happened to them meanwhile.
      const change = row.options.write
        ? writer(row, { ...(row.value as JsonObject), [axis]: edited.value as Json })
        : (store: EditorDocument): void => writeNumber(store, inspectChild(row, axis), edited);
      context.fieldInput(field, row.label, change);
    };
    const onEnd = endListener(context);
    return html`<gz-vector-field
      class="field"
      exportparts=${fieldParts}
      hide-label
      .label=${row.label}
      .value=${Object.fromEntries(inspectedValues.map(({ key, value }) => [key, value]))}
      .axes=${Object.fromEntries(axes)}
      @input=${onInput}
      @change=${onEnd}
      @gz-cancel=${onEnd}
    ></gz-vector-field>`;
  },
};
