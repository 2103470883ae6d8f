import { parseExactJson } from '../../../../core/load/model/json-text.js';
import { exactText, type ExactJson } from '../../../../core/model/snapshot/long-integers.js';
import { exactOf } from '../../model/inspected-value.js';
import type { InspectorField } from '../../row-context.js';
import { textBox } from './text-box.js';

/** A value as JSON text. It edits whatever no other field accepts. */
export const jsonField: InspectorField = {
  kind: 'field',
  type: 'json',
  accepts: (_value, _path, { kind }) => kind === 'json',
  render({ row, context }) {
    const read = (typed: string): ExactJson | undefined =>
      typed.trim() || row.value !== undefined ? parseExactJson(typed) : undefined;
    const value = exactOf(row);
    return textBox(row, context, { text: value === undefined ? '' : exactText(value), lines: 1, isCode: true, read });
  },
};
