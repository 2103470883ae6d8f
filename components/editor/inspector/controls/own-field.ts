import { html } from 'lit';
import type { Json } from '../../../core/model/json.js';
import { messageOf } from '../../../core/model/message.js';
import { onTypingRequest } from '../../../core/typing.js';
import type { Control } from './controls.js';
import type { FieldState, FieldType } from './field-type.js';
import { isMixed } from '../model/place.js';
import { shapeOf } from '../model/row-kind.js';
import type { RowState } from '../model/row-state.js';
import type { Row, RowContext } from '../row-context.js';
import { endListener, writer } from '../row-edits.js';

/** Makes a user's element once, and shows each new state in it. */
class OwnField {
  #element?: HTMLElement;
  #type?: string;
  #latest!: [Row, RowContext];

  render(row: Row, context: RowContext): unknown {
    const field = row.field as FieldType;
    this.#latest = [row, context];
    try {
      if (this.#type !== field.type) this.#create(field);
      const state: FieldState = {
        value: row.value,
        label: row.label,
        path: row.path,
        disabled: row.readOnly,
        invalid: context.issues.within(row.path).length > 0,
        mixed: isMixed(row),
        keyword: (name) => shapeOf(row).get(name),
      };
      (field.show ?? showPlainly).call(field, this.#element as HTMLElement, state);
    } catch (cause) {
      // In the row, since an error of the inspector would render it again, and so throw again.
      this.#type = undefined;
      return html`<div part="error" class="error" role="alert">${field.type}: ${messageOf(cause)}</div>`;
    }
    return this.#element;
  }

  #create(field: FieldType): void {
    const element = (this.#element = field.create());
    this.#type = field.type;
    // A native box fires its `change` when it loses the focus, which may be after the editor has moved on.
    let isTaken = false;
    const take = (): void => {
      isTaken = false;
      const [row, context] = this.#latest;
      const read = (): unknown => (row.field?.read ? row.field.read(element) : (element as HTMLInputElement).value);
      context.fieldInput(element, row.label, (store) => writer(row, read() as Json)(store));
    };
    const end = (event: Event): void => {
      // Some controls fire `change` alone.
      if (event.type === 'change' && !isTaken) take();
      isTaken = false;
      endListener(this.#latest[1])(event);
    };
    element.addEventListener('input', take);
    for (const type of ['change', 'gz-cancel']) element.addEventListener(type, end);
    // A native box that ends on the value that it began with fires no `change`.
    element.addEventListener('focusout', () => this.#latest[1].fieldEnded(element, 'commit'));
    onTypingRequest(element, (request) => {
      isTaken = true;
      this.#latest[1].fieldEnded(element, request === 'drop' ? 'cancel' : 'commit');
    });
  }
}

function showPlainly(element: HTMLElement, { value, disabled, label }: FieldState): void {
  const control = Object.assign(element as HTMLElement & { value?: unknown }, { disabled, ariaLabel: label });
  if (control.value !== (value ?? '')) control.value = value ?? '';
}

const fields = new WeakMap<RowState, OwnField>();

export const custom: Control = (row, context) => {
  const field = fields.get(row.state) ?? new OwnField();
  fields.set(row.state, field);
  return field.render(row, context);
};
