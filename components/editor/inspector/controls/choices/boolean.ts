import { toggle } from '../../../../core/controls/widgets.js';
import { isMixed } from '../../model/inspected-value.js';
import type { InspectorField } from '../../row-context.js';
import { write } from '../../row-edits.js';

/** An on/off switch. */
export const booleanField: InspectorField = {
  kind: 'field',
  type: 'boolean',
  accepts: (_value, _path, { kind }) => kind === 'boolean',
  render({ row, context }) {
    const mixed = isMixed(row);
    const note = mixed ? context.texts.mixed : row.value === null ? context.texts.notSet : undefined;
    const change = (on: boolean): void => write(row, context, on);
    return toggle({ label: row.label, on: !mixed && row.value === true, note, disabled: row.readOnly, change });
  },
};
