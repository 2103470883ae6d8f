import { css, html } from 'lit';
import type { ExactJson } from '../../../../core/model/snapshot/long-integers.js';
import { constantLabel, schemaText } from '../../../document/schema/labels.js';
import type { SchemaNode } from '../../../document/schema/schema-node.js';
import { formIndex, formsOf, switchForm } from '../../model/forms.js';
import { withPeers, exactOf, type InspectedValue } from '../../model/inspected-value.js';
import { hasForms } from '../../model/value-kind.js';
import type { Row, RowContext } from '../../row-context.js';
import { write } from '../../row-edits.js';
import { dropdown } from './dropdown.js';

export const formSelectStyles = css`
  .pair > .forms {
    flex: 0 0 92px;
  }
  .pair > .forms:only-child {
    flex: 1;
  }
  .heading > .forms {
    width: 92px;
  }
`;

/** The dropdown that chooses among plain types, as for "a number or a text". A user's field edits all of them itself. */
export function renderFormSelect(row: Row, context: RowContext): unknown {
  if (row.options.keepsType || context.fields.includes(row.field!) || !hasForms(row.declared)) return undefined;
  const all = formsOf(row.declared);
  const nameOf = (form: SchemaNode): string => {
    const [only, other] = form.constants ?? [];
    if (only !== undefined) return other === undefined ? constantLabel(only) : context.texts.choice;
    return context.texts.typeNames[form.types.find((type) => type !== 'null') ?? 'object'] ?? '';
  };
  const options = all.map((form, index) => ({
    value: String(index),
    label: schemaText(form, 'title', row.translation) ?? nameOf(form),
    description: schemaText(form, 'description', row.translation),
  }));
  const indexes = withPeers(row).map(({ value }) => formIndex(all, value));
  const [index = -1] = indexes;
  const choose = (chosen: string): void => {
    const switched = (inspected: InspectedValue): ExactJson =>
      formIndex(all, inspected.value) === Number(chosen)
        ? exactOf(inspected)!
        : switchForm(inspected, all[Number(chosen)] as SchemaNode);
    write(row, context, switched);
  };
  const named = { ...row, label: context.texts.typeOf(row.label) };
  const mixed = indexes.some((each) => each !== index);
  return html`<div class="forms">
    ${dropdown(named, context, options, index < 0 ? '' : String(index), choose, mixed)}
  </div>`;
}
