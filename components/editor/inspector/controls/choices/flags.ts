import { css, html, nothing } from 'lit';
import { flagsOf, type Flag } from '../../model/flags.js';
import { withPeers } from '../../model/inspected-value.js';
import { choicesOf, shapeOf } from '../../model/value-kind.js';
import type { InspectorField } from '../../row-context.js';
import { write } from '../../row-edits.js';

/** A set of named flags, stored as the bits of a number or as a list of its members. */
export const flagsField: InspectorField = {
  kind: 'field',
  type: 'flags',
  accepts(value, _path, { kind, keyword, inspected }) {
    if (kind === 'number') return !!keyword('x-flags') && Number.isSafeInteger(value ?? 0);
    const isSet = kind === 'list' && (keyword('x-widget') === 'flags' || keyword('uniqueItems') === true);
    return isSet && choicesOf(shapeOf(inspected).child(0)) !== undefined;
  },
  styles: css`
    .flags {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
    }
    .flag {
      flex: 1 1 auto;
      height: var(--_size);
      padding: 0 7px;
      border: 1px solid transparent;
      border-radius: var(--_radius);
      background: var(--_control);
      color: var(--_muted);
    }
    .flag:enabled:hover {
      color: var(--_text);
    }
    .flag[aria-checked='true'] {
      background: var(--_chosen);
      color: var(--_text);
    }
    .flag[aria-checked='mixed'] {
      border: 1px dashed var(--_accent);
    }
    @media (forced-colors: active) {
      .flag[aria-checked='true'] {
        border: 2px solid Highlight;
      }
    }
  `,
  render({ row, context }) {
    const renderFlag = (flag: Flag): unknown => {
      const held = withPeers(row).map(({ value }) => flag.isIn(value));
      const isOn = held.every(Boolean);
      return html`<button
        type="button"
        role="checkbox"
        part="flag ${isOn ? 'flag-on' : ''}"
        class="flag clipped"
        title=${flag.description ?? nothing}
        aria-label="${row.label} ${flag.label}"
        aria-checked=${isOn ? 'true' : held.includes(true) ? 'mixed' : 'false'}
        ?disabled=${row.readOnly}
        @click=${() => write(row, context, ({ value }) => flag.switched(value, !isOn))}
      >
        ${flag.label}
      </button>`;
    };
    return html`<div class="flags" role="group" aria-label=${row.label}>${flagsOf(shapeOf(row)).map(renderFlag)}</div>`;
  },
};
