import { css, html } from 'lit';
import { isArray, type Json } from '../../../core/model/json.js';
import { childPlace, fixedLength, lengthOf, type Place } from '../model/place.js';
import { choicesOf, isFull } from '../model/row-kind.js';
import type { InspectorField, Row } from '../row-context.js';
import { numberControl } from './number.js';

/** Two to four numbers, which fit side by side. */
function isShortTuple(place: Place): boolean {
  const { node, value } = place;
  const length = fixedLength(place);
  const isNumber = (item: Json, index: number): boolean => typeof item === 'number' && !choicesOf(node.child(index));
  return (
    length >= 2 && length <= 4 && isArray(value) && value.length === length && isFull(place) && value.every(isNumber)
  );
}

/** A short tuple of numbers, on one line. */
export const tupleField: InspectorField = {
  kind: 'field',
  type: 'tuple',
  accepts: (_value, _path, { kind, place }) => kind === 'list' && isShortTuple(place),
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
    const items = (row.value as Json[]).map((_, index): Row => ({ ...row, ...childPlace(row, index), options: {} }));
    return html`<div class="tuple">${items.map((item) => numberControl(item, context))}</div>`;
  },
};
