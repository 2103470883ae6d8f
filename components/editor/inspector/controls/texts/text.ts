import { shapeOf } from '../../model/value-kind.js';
import type { InspectorField } from '../../row-context.js';
import { write } from '../../row-edits.js';
import { dropdown } from '../choices/dropdown.js';
import { swatchStyles } from '../../../fields/swatch.styles.js';
import { swatch } from '../colors/swatch.js';
import { textBox } from './text-box.js';

/** A text: one line, several lines, or a dropdown of the options that an editor gives. */
export const textField: InspectorField = {
  kind: 'field',
  type: 'text',
  accepts: (_value, _path, { kind }) => kind === 'text',
  styles: swatchStyles,
  picker(row, context) {
    const shape = shapeOf(row);
    const widget = shape.text('x-widget') ?? shape.text('format');
    const isColor = widget ? widget === 'color' : /^#([\da-f]{6}|[\da-f]{8})$/i.test(String(row.value));
    return isColor ? swatch(row, context, '') : undefined;
  },
  render({ row, context }) {
    const value = (row.value ?? '') as string;
    const { options } = row.options;
    if (options) return dropdown(row, context, options, value, (chosen) => write(row, context, chosen));
    // An <input> would drop the line breaks.
    const lines = shapeOf(row).text('x-widget') === 'multiline' ? 3 : Number(/[\r\n]/.test(value));
    const read = (typed: string): string => (value.includes('\r\n') ? typed.replaceAll('\n', '\r\n') : typed);
    return textBox(row, context, { text: value.replace(/\r\n?/g, '\n'), lines, read });
  },
};
