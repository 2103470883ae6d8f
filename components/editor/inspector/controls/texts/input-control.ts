import { css, html } from 'lit';
import { button } from '../../../../core/controls/widgets.js';
import { say } from '../../../../core/model/message.js';
import { nextControl } from '../../../../game/input/devices/next-control.js';
import { checkControl, isStick } from '../../../../game/input/model/bindings.js';
import type { RowState } from '../../model/row-state.js';
import { shapeOf } from '../../model/value-kind.js';
import type { InspectorField, Row, RowContext } from '../../row-context.js';
import { write } from '../../row-edits.js';
import { textBox } from './text-box.js';

const keyboardIcon = 'M2 4.5h12v7H2zM5.5 9.5h5M4.5 7h.1M6.8 7h.1M9.1 7h.1M11.4 7h.1';

/** The rows that wait for a press, each as it was last rendered. */
const waiting = new WeakMap<RowState, { row: Row; context: RowContext }>();

function fits(row: Row, control: string): boolean {
  const pattern = shapeOf(row).text('pattern');
  return pattern ? new RegExp(pattern, 'u').test(control) : !isStick(control);
}

async function waitForPress(row: Row, context: RowContext, trigger: Element): Promise<void> {
  const cancelling = new AbortController();
  const accepts = (control: string): boolean => {
    // A click beside the field means "never mind", and not the left mouse button.
    const isElsewhere = control.startsWith('mouse:') && !trigger.parentElement?.matches(':hover');
    if (isElsewhere) cancelling.abort();
    return !isElsewhere && fits(row, control);
  };
  waiting.set(row.state, { row, context });
  context.refresh();
  const control = await nextControl({ accepts, signal: cancelling.signal });
  const latest = waiting.get(row.state);
  waiting.delete(row.state);
  if (control && latest && trigger.isConnected) write(latest.row, latest.context, control);
  context.refresh();
}

/** A key, a mouse button or a gamepad's control. It is set by pressing it, or by typing its name. */
export const inputControlField: InspectorField = {
  kind: 'field',
  type: 'control',
  accepts: (_value, _path, { kind, keyword }) => kind === 'text' && keyword('x-widget') === 'control',
  styles: css`
    .pair > .button:first-child {
      flex: 0 0 var(--_size);
    }
    .listening {
      display: flex;
      align-items: center;
      min-height: var(--_size);
      padding-inline: 8px;
      border-radius: var(--_radius);
      box-shadow: inset 0 0 0 1px var(--_accent);
    }
  `,
  picker: (row, context) =>
    button({
      label: context.translation.message(say('Set {label} by pressing it', { label: row.label })),
      icon: keyboardIcon,
      iconOnly: true,
      look: 'filled',
      disabled: row.readOnly,
      pressed: waiting.has(row.state),
      press: ({ currentTarget }) => void waitForPress(row, context, currentTarget as Element),
    }),
  render({ row, context }) {
    if (!waiting.has(row.state)) {
      const read = (typed: string): string => checkControl(typed.trim());
      return textBox(row, context, { text: String(row.value ?? ''), read });
    }
    waiting.set(row.state, { row, context });
    const hint = fits(row, 'Space') ? 'Press a key or a button.' : 'Tilt a stick.';
    return html`<span part="box" class="listening" role="alert">${context.translation.message(hint)}</span>`;
  },
};
