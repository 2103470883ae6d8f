import { html, nothing, svg, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { addIcon } from '../../../core/controls/icons.js';
import { button } from '../../../core/controls/widgets.js';
import { consume, toLocal } from '../../../core/dom.js';
import type { Curve, CurveKey } from '../../../core/model/curve.js';
import type { Wording } from '../../../core/model/message.js';
import { addExactly, clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { fieldStyles } from '../field-element.js';
import {
  fitPreset,
  keyOnCurve,
  PRESETS,
  slopeOf,
  tidy,
  withoutSlope,
  withSlope,
  type Side,
} from '../model/curve-edits.js';
import { CurveFrame } from '../model/curve-frame.js';
import { isCurve, timeBeside, withKey, withNewKey } from '../model/keys.js';
import { strings } from '../strings.js';
import { keysAttribute, KeysField } from './keys-field.js';
import { curveStyles, keysStyles } from './keys-field.styles.js';

/** How far a tangent's end lies from its key, as a share of the plot. */
const TANGENT = 0.22;
/** How far an arrow key turns a tangent, in radians. */
const TURN = 0.05;

const presetIcons: Record<keyof typeof PRESETS, string> = {
  linear: 'M3 13 13 3',
  easeIn: 'M3 13c5 0 8-3 10-10',
  easeOut: 'M3 13c2-7 5-10 10-10',
  easeInOut: 'M2.5 13C9 13 7 3 13.5 3',
  bell: 'M2 13c4 0 3-10 6-10s2 10 6 10',
};

/** What is dragged beyond the plot stays on show at its edge. */
const placed = ({ x, y }: Vec2): string => `left: ${clamp(x, -0.04, 1.04) * 100}%; top: ${clamp(y, -0.1, 1.1) * 100}%`;

/**
 * A curve, with keys and tangents to drag, and presets. A form sends it as JSON.
 *
 * @element gz-curve-field
 * @csspart plot - The area that the curve is drawn in.
 * @csspart curve - The line.
 * @csspart key - A point that the curve passes through.
 * @csspart key-selected - The selected one.
 * @csspart tangent - The end of a tangent of the selected key.
 * @csspart preset - A button that gives the curve a usual shape.
 * @csspart add - The button that adds a key.
 */
export class GzCurveField extends KeysField<CurveKey> {
  static override styles: CSSResultGroup = [fieldStyles, keysStyles, curveStyles];

  /** A list of `{ t, value, in?, out? }`. An edit makes a new list. */
  @property({ converter: keysAttribute }) value: Curve = [];

  #frame = new CurveFrame([]);
  /** A press captures the pointer, so a double click no longer knows what it was on. */
  #isPlotPressed = false;

  /** @internal */
  protected faultOf(value: unknown): Wording | undefined {
    return isCurve(value) ? undefined : 'A curve must be a list of keys, each with the numbers t and value.';
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // A plot that grew under the pointer would move the key that is being dragged.
    if (!this.internals.states.has('dragging')) this.#frame = new CurveFrame(this.keys);
  }

  protected override render(): TemplateResult {
    const texts = strings(this.language);
    const { time, values } = this.#frame;
    const disabled = this.isDisabled;
    const renderPreset = (name: keyof typeof PRESETS): TemplateResult => {
      const press = (): void => this.commit({ keys: fitPreset(PRESETS[name], this.keys), index: 0 });
      return button({ label: texts[name], icon: presetIcons[name], iconOnly: true, part: 'preset', disabled, press });
    };
    return html`<div part="base" class="base">
      ${this.renderLabel()}
      <div class="editor" role="group" aria-label=${this.accessibleName}>
        <div
          part="plot"
          class="plot"
          ?inert=${disabled}
          @pointerdown=${this.#onPlotPress}
          @dblclick=${this.#onDoubleClick}
        >
          <span class="bound" aria-hidden="true">${values.high}</span>
          <span class="bound low" aria-hidden="true">${values.low}</span>
          <div class="area">
            ${this.#renderLines()}${this.keys.map((key, index) => this.#renderKey(key, index))}${this.#renderTangent('in')}${this.#renderTangent('out')}
          </div>
        </div>
        <div class="pair">
          ${this.renderNumber('t', 't', texts.time, { step: time.step })}
          ${this.renderNumber('value', 'v', texts.value, { step: values.step })}
        </div>
        <div class="buttons">
          ${(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map(renderPreset)}
          ${button({ label: texts.addKey, icon: addIcon, iconOnly: true, part: 'add', disabled, press: () => this.#add() })}
          ${this.renderDelete('deleteKey')}
        </div>
      </div>
      ${this.renderError()}
    </div>`;
  }

  #renderLines(): TemplateResult {
    const key = this.keys[this.index];
    const from = key && this.#frame.pointOf(key.t, key.value);
    const tangents = (['in', 'out'] as const).map((side) => {
      const to = this.#tangentEnd(side);
      return to && svg`<path class="arm" d="M${from!.x * 100} ${from!.y * 100}L${to.x * 100} ${to.y * 100}" />`;
    });
    return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 0H100V100H0zM50 0V100M0 50H100" />
      <path part="curve" class="curve" d=${this.#frame.pathOf(this.keys)} />
      ${tangents}
    </svg>`;
  }

  /** Tab goes through the keys, and selects each in turn. */
  #renderKey(key: CurveKey, index: number): TemplateResult {
    const { time, values } = this.#frame;
    const isSelected = index === this.index;
    const nudge = (x: number, y: number): Partial<CurveKey> => ({
      t: clamp(addExactly(key.t, tidy(x * time.step)), time.low, time.high),
      value: addExactly(key.value, tidy(y * values.step)),
    });
    return html`<div
      part="key ${isSelected ? 'key-selected' : ''}"
      class="key ${isSelected ? 'selected' : ''}"
      role="slider"
      tabindex="0"
      aria-label=${strings(this.language).key(index + 1)}
      aria-valuemin=${values.low}
      aria-valuemax=${values.high}
      aria-valuenow=${key.value}
      aria-valuetext="t ${key.t}, ${key.value}"
      .style=${placed(this.#frame.pointOf(key.t, key.value))}
      @focus=${() => this.select(index)}
      @pointerdown=${(press: PointerEvent) => this.#dragKey(press, index)}
      @keydown=${(event: KeyboardEvent) => this.onKeyOfKey(event, nudge, () => this.#add())}
    ></div>`;
  }

  #renderTangent(side: Side): unknown {
    const end = this.#tangentEnd(side);
    if (!end) return nothing;
    const slope = slopeOf(this.keys, this.index, side)!;
    const angle = this.#frame.angleOf(slope);
    const onKeyDown = (event: KeyboardEvent): void => {
      const { keys, index } = this;
      const turn = { ArrowUp: TURN, ArrowRight: TURN, ArrowDown: -TURN, ArrowLeft: -TURN }[event.key];
      const turned = turn && this.#frame.slopeAt(angle + turn * (event.shiftKey ? 5 : 1));
      if (turned !== undefined) this.commit(withKey(keys, index, withSlope(keys, index, side, turned, event.altKey)));
      else if (event.key === 'Delete' || event.key === 'Backspace')
        this.commit(withKey(keys, index, withoutSlope(keys[index]!, side)));
      else return;
      consume(event);
    };
    return html`<div
      part="tangent"
      class="tangent"
      role="slider"
      tabindex="0"
      aria-label=${strings(this.language)[side === 'in' ? 'slopeIn' : 'slopeOut']}
      aria-valuemin="-90"
      aria-valuemax="90"
      aria-valuenow=${Math.round((angle * 180) / Math.PI)}
      aria-valuetext=${tidy(slope, 3)}
      .style=${placed(end)}
      @pointerdown=${(press: PointerEvent) => this.#dragTangent(press, side)}
      @keydown=${onKeyDown}
    ></div>`;
  }

  #tangentEnd(side: Side): Vec2 | undefined {
    const slope = slopeOf(this.keys, this.index, side);
    if (slope === undefined) return undefined;
    const { t, value } = this.keys[this.index]!;
    const { x, y } = this.#frame.pointOf(t, value);
    const angle = this.#frame.angleOf(slope);
    const reach = side === 'in' ? -TANGENT : TANGENT;
    return { x: x + reach * Math.cos(angle), y: y - reach * Math.sin(angle) };
  }

  /** Shift keeps the key to the axis along which it has gone further. */
  #dragKey(press: PointerEvent, pressed: number): void {
    if (press.button !== 0) return;
    this.select(pressed);
    const { keys, index } = this;
    const key = keys[index]!;
    const frame = this.#frame;
    const start = frame.pointOf(key.t, key.value);
    this.drag(press, ({ x, y }, { shiftKey }) => {
      const { t, value } = frame.keyAt({ x: start.x + x, y: start.y + y });
      const isSideways = Math.abs(x) > Math.abs(y);
      const [keepsTime, keepsValue] = [x === 0 || (shiftKey && !isSideways), y === 0 || (shiftKey && isSideways)];
      return withKey(keys, index, { ...key, t: keepsTime ? key.t : t, value: keepsValue ? key.value : value });
    });
  }

  #dragTangent(press: PointerEvent, side: Side): void {
    const end = this.#tangentEnd(side);
    if (press.button !== 0 || !end) return;
    this.select(this.index);
    const { keys, index } = this;
    const frame = this.#frame;
    const start = frame.pointOf(keys[index]!.t, keys[index]!.value);
    const way = side === 'in' ? -1 : 1;
    this.drag(press, ({ x, y }, { altKey }) => {
      const angle = Math.atan2(way * (start.y - end.y - y), Math.max(0, way * (end.x + x - start.x)));
      return withKey(keys, index, withSlope(keys, index, side, frame.slopeAt(angle), altKey));
    });
  }

  #add(t = tidy(timeBeside(this.keys, this.index), 4), value?: number): void {
    const key = keyOnCurve(this.keys, t);
    this.commit(withNewKey(this.keys, { ...key, value: value ?? key.value }));
  }

  readonly #onPlotPress = ({ target }: Event): void => {
    this.#isPlotPressed = !(target as Element).matches('[role]');
    if (this.#isPlotPressed) this.focusSelected();
  };

  readonly #onDoubleClick = (event: MouseEvent): void => {
    if (!this.#isPlotPressed) return;
    this.select(this.index);
    const area = this.renderRoot.querySelector<HTMLElement>('.area')!;
    const { x, y } = toLocal(area, event);
    const { t, value } = this.#frame.keyAt({ x: x / area.offsetWidth, y: clamp(y / area.offsetHeight, 0, 1) });
    this.#add(t, value);
    this.focusSelected();
  };
}
