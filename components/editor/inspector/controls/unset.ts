import { html } from 'lit';
import { addIcon, icon } from '../../../core/controls/icons.js';
import { blankOf } from '../../document/schema/defaults.js';
import type { InspectorField } from '../row-context.js';
import { write } from '../row-edits.js';

/** A button that fills in an object or a list that is missing. */
export const unsetField: InspectorField = {
  kind: 'field',
  type: 'unset',
  accepts: (_value, _path, { kind }) => kind === 'unset',
  render({ row, context }) {
    return html`<button
      type="button"
      part="button set"
      class="box unset muted"
      aria-label=${context.texts.setNamed(row.label)}
      ?disabled=${row.readOnly}
      @click=${() => write(row, context, blankOf(row.declared))}
    >
      ${icon(addIcon)}${context.texts.set}
    </button>`;
  },
};
