import { html } from 'lit';
import type { InspectorField } from '../row-context.js';

/** Stands in for selected values that no one control can edit together. */
export const mixedField: InspectorField = {
  kind: 'field',
  type: 'mixed',
  render: ({ context }) => html`<span class="box unset muted">${context.texts.mixed}</span>`,
};
