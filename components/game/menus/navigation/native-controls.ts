// A browser gives a gamepad no way to work its own controls, so the navigation does that.
import { isTextEntry } from '../../../core/dom.js';
import type { Direction } from '../../input/model/bindings.js';
import { sidewaysSign, type IntentEvent } from './intents.js';

const STEPPED = 'input[type=range], input[type=number]';

/** Widgets that answer the left and right arrows themselves, by the ARIA Authoring Practices. */
const ARROW_WIDGETS = '[role=slider], [role=spinbutton], [role=tab]';

/** Whether left and right work a control instead of leaving it. */
export const keepsSideways = (control: Element): boolean =>
  control.matches(`select, [data-sideways], ${STEPPED}, ${ARROW_WIDGETS}`) || isTextEntry(control);

function stepSelect(select: HTMLSelectElement, sign: number): void {
  const options = [...select.options].filter((option) => option.selected || !option.matches(':disabled, [hidden]'));
  const next = options.at((options.findIndex((option) => option.selected) + sign) % options.length);
  if (next) select.selectedIndex = next.index;
}

function stepInput(input: HTMLInputElement, sign: number): void {
  // `stepUp` throws for these.
  if (input.step === 'any')
    input.valueAsNumber = (input.valueAsNumber || 0) + sign * ((+input.max - +input.min) / 20 || 1);
  else input.stepUp(sign);
}

/** Works a native control, as the listener for intents that it lacks. */
export function workNative(control: Element, event: IntentEvent): void {
  const isSelect = control instanceof HTMLSelectElement;
  const sign = event.intent === 'accept' ? +isSelect : sidewaysSign(control, event.direction);
  if (!sign || !(isSelect || control.matches(STEPPED))) return;
  const field = control as HTMLInputElement;
  const before = field.value;
  if (isSelect) stepSelect(control, sign);
  else if (!field.readOnly) stepInput(field, sign);
  if (field.value === before) return event.deny();
  event.take();
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Whether a move is meant for a user's own widget, which listens for arrow keys. */
export const wantsArrow = (control: Element, direction: Direction): boolean =>
  (direction === 'left' || direction === 'right') && control.matches(ARROW_WIDGETS);

/** The key has no `code`, so no input map takes it for a press. */
export function sendArrow(control: Element, direction: Direction): void {
  const key = direction === 'left' ? 'ArrowLeft' : 'ArrowRight';
  control.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }));
}
