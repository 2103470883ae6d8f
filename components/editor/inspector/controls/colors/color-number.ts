import { hexOfNumber, readColorNumber } from '../../model/color.js';
import type { InspectorField } from '../../row-context.js';
import { swatchStyles } from '../../../fields/swatch.styles.js';
import { swatch } from './swatch.js';
import { textBox } from '../texts/text-box.js';

/** A colour stored as `0xRRGGBB`. */
export const colorNumberField: InspectorField = {
  kind: 'field',
  type: 'color-number',
  accepts: (value, _path, { kind, keyword }) =>
    kind === 'number' &&
    keyword('x-widget') === 'color' &&
    !keyword('x-flags') &&
    (value ?? 0) === (Number(value ?? 0) & 0xffffff),
  styles: swatchStyles,
  picker: (row, context) => swatch(row, context, 0),
  render({ row, context }) {
    const text = typeof row.value === 'number' ? `0x${hexOfNumber(row.value)}` : '';
    return textBox(row, context, { text, read: (typed) => (typed || text ? readColorNumber(typed) : undefined) });
  },
};
