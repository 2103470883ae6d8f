import { css, html } from 'lit';
import { isArray, type Json } from '../../../../core/model/json.js';
import { childPointer } from '../../../../core/model/pointer.js';
import { inspectChild, fixedLength, lengthOf, type InspectedValue } from '../../model/inspected-value.js';
import { choicesOf, isFull } from '../../model/value-kind.js';
import type { InspectorField, Row } from '../../row-context.js';
import { numberControl } from './number.js';

/** Two to four numbers, which fit side by side. */
function isShortTuple(inspected: InspectedValue): boolean {
  const { node, value } = inspected;
  const length = fixedLength(inspected);
  const isNumber = (item: Json, index: number): boolean => typeof item === 'number' && !choicesOf(node.child(index));
  return (
    length >= 2 &&
    length <= 4 &&
    isArray(value) &&
    value.length === length &&
    isFull(inspected) &&
    value.every(isNumber)
  );
}

/** A short tuple of numbers, on one line. */
export const tupleField: InspectorField = {
  kind: 'field',
  type: 'tuple',
  accepts: (_value, _path, { kind, inspected }) => kind === 'list' && isShortTuple(inspected),
  countParts: lengthOf,
  styles: css`
    .tuple {
      display: flex;
      gap: 4px;
    }
    .tuple > .field {
      flex: 1;
      width: 0;
    }
  `,
  render({ row, context }) {
    const items = (row.value as Json[]).map((_, index): Row => ({
      ...row,
      ...inspectChild(row, index),
      options: {},
      // A row that is being typed in may be pointed at another place.
      get path() {
        return childPointer(row.path, index);
      },
    }));
    return html`<div class="tuple">${items.map((item) => numberControl(item, context))}</div>`;
  },
};
