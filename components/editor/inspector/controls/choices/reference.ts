import { shapeOf, typesOf } from '../../model/value-kind.js';
import type { InspectorField } from '../../row-context.js';
import { write } from '../../row-edits.js';
import { dropdown } from './dropdown.js';

/** A text that names an item of a list, or a key of a map, elsewhere in the document. */
export const referenceField: InspectorField = {
  kind: 'field',
  type: 'reference',
  accepts: (_value, _path, { kind, keyword }) => kind === 'text' && typeof keyword('x-refers-to') === 'string',
  render({ row, context }) {
    const none = typesOf(row.declared).includes('null') ? null : '';
    const names = context.namesFor(row, shapeOf(row).text('x-refers-to')!);
    const options = [{ value: '', label: context.texts.none }, ...names];
    return dropdown(row, context, options, String(row.value ?? ''), (name) => write(row, context, name || none));
  },
};
