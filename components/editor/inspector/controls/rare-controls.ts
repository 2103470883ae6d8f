// Sliders, dials, flags, tuples, unions of plain types and users' own fields.
import { html, nothing } from 'lit';
import { constantLabel } from '../../document/schema/labels.js';
import type { ExactJson } from '../../../core/model/snapshot/long-integers.js';
import type { SchemaNode } from '../../document/schema/schema-node.js';
import { constrain } from '../../fields/model/stepping.js';
import { startDrag, type Drag } from '../../../core/pointer/drag.js';
import type { Json } from '../../../core/model/json.js';
import { clamp, decimalsOf, lerp, roundTo } from '../../../core/model/numbers.js';
import { dropdown } from './choice-controls.js';
import type { Control } from './controls.js';
import { flagsOf, type Flag } from '../model/flags.js';
import { formIndex, formsOf, switchForm } from '../model/forms.js';
import { allOf, childPlace, exactOf, isMixed, type Place } from '../model/place.js';
import { limitsOf, shapeOf } from '../model/row-kind.js';
import { numberControl } from './number-controls.js';
import { entryAt, type Row, type RowContext } from '../row-context.js';
import { write, writer } from '../row-edits.js';

export { custom } from './own-field.js';
export { rareControlStyles as styles } from './rare-controls.styles.js';

const SHIFT_DEGREES = 15;

/** Lets a press on a slider or a dial set the number. The field beside it serves the keyboard, so it takes the focus. */
function pickNumber(row: Row, context: RowContext, valueAt: (drag: Drag, element: HTMLElement) => number) {
  return (press: PointerEvent): void => {
    if (press.button !== 0 || row.readOnly) return;
    const element = press.currentTarget as HTMLElement;
    press.preventDefault();
    if (press.pointerType !== 'touch')
      element.parentElement?.querySelector('gz-number-field')?.focus({ preventScroll: true });
    startDrag(press, {
      threshold: 0,
      move(drag) {
        const value = constrain(valueAt(drag, element), limitsOf(row.declared));
        // Code may have moved the item since the press.
        context.fieldInput(element, row.label, writer(entryAt(element)?.row ?? row, value));
      },
      end: () => context.fieldEnded(element, 'commit'),
      cancel: () => context.fieldEnded(element, 'cancel'),
    });
  };
}

const pickerClass = (row: Row): string =>
  row.readOnly ? 'disabled' : isMixed(row) || typeof row.value !== 'number' ? 'vague' : '';

export const slider: Control = (row, context) => {
  const { min, max, step: given, integer } = limitsOf(row.declared);
  // zod bounds every integer by the largest safe one, and that is no range to slide over.
  if (min === undefined || max === undefined || max <= min || max - min >= Number.MAX_SAFE_INTEGER) return undefined;
  const step = given ?? (integer ? 1 : Math.min(1, 10 ** Math.floor(Math.log10((max - min) / 100))));
  const valueAt = ({ to }: Drag, track: HTMLElement): number => {
    const along = clamp(to.x / track.offsetWidth, 0, 1);
    const value = lerp(min, max, track.matches(':dir(rtl)') ? 1 - along : along);
    return roundTo(Math.round(value / step) * step, decimalsOf(step));
  };
  const share = clamp((Number(row.value ?? min) - min) / (max - min), 0, 1);
  return html`<div
    part="slider"
    class="slider ${pickerClass(row)}"
    aria-hidden="true"
    .style=${`--_share: ${share * 100}%`}
    @pointerdown=${pickNumber(row, context, valueAt)}
  ></div>`;
};

export const angle: Control = (row, context) => {
  const inRadians = shapeOf(row).text('x-unit') === 'rad';
  const unit = inRadians ? Math.PI / 180 : 1;
  const { min = -Infinity, max = Infinity } = limitsOf(row.declared);
  let degrees = Number(row.value ?? 0) / unit;
  const valueAt = ({ to, event }: Drag, dial: HTMLElement): number => {
    const pointed = (Math.atan2(to.y - dial.offsetHeight / 2, to.x - dial.offsetWidth / 2) * 180) / Math.PI;
    const step = event.shiftKey ? SHIFT_DEGREES : 1;
    const snapped = Math.round(pointed / step) * step;
    // The turn nearest to the last value, so that 350 goes on to 370, unless the limits leave only another.
    const nearest = snapped + 360 * Math.round((degrees - snapped) / 360);
    degrees =
      [nearest, nearest - 360, nearest + 360].find((each) => each * unit >= min && each * unit <= max) ?? nearest;
    return roundTo(degrees * unit, 4);
  };
  return html`<div
    part="angle"
    class="dial ${pickerClass(row)}"
    aria-hidden="true"
    .style=${`--_turn: ${degrees}deg`}
    @pointerdown=${pickNumber(row, context, valueAt)}
  ></div>`;
};

export const flags: Control = (row, context) => {
  const renderFlag = (flag: Flag): unknown => {
    const held = allOf(row).map(({ value }) => flag.isIn(value));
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
};

export const tuple: Control = (row, context) => {
  const items = (row.value as Json[]).map((_, index): Row => ({ ...row, ...childPlace(row, index), options: {} }));
  return html`<div class="tuple">${items.map((item) => numberControl(item, context))}</div>`;
};

export const forms: Control = (row, context) => {
  const all = formsOf(row.declared);
  const nameOf = (form: SchemaNode): string => {
    const [only, other] = form.constants ?? [];
    if (only !== undefined) return other === undefined ? constantLabel(only) : context.texts.choice;
    return context.texts.typeNames[form.types.find((type) => type !== 'null') ?? 'object'] ?? '';
  };
  const options = all.map((form, index) => ({
    value: String(index),
    label: form.text('title') ?? nameOf(form),
    description: form.text('description'),
  }));
  const indexes = allOf(row).map(({ value }) => formIndex(all, value));
  const [index = -1] = indexes;
  const choose = (chosen: string): void => {
    const switched = (place: Place): ExactJson =>
      formIndex(all, place.value) === Number(chosen)
        ? exactOf(place)!
        : switchForm(place, all[Number(chosen)] as SchemaNode);
    write(row, context, switched);
  };
  const named = { ...row, label: context.texts.typeOf(row.label) };
  const mixed = indexes.some((each) => each !== index);
  return html`<div class="forms">
    ${dropdown(named, context, options, index < 0 ? '' : String(index), choose, mixed)}
  </div>`;
};
