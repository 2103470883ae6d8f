import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { consume } from '../../../core/dom.js';
import { fault, say } from '../../../core/model/message.js';
import { clamp, lerp } from '../../../core/model/numbers.js';
import { ownSpace } from '../../../core/overlay/own-space.js';
import { cancelDragsWithin, startDrag } from '../../../core/pointer/drag.js';
import { baseStyles } from '../../../core/styles/base.js';
import { lookStyles } from '../look.styles.js';
import { snap, stepped, type SliderScale } from '../model/slider-scale.js';
import { onIntent, sidewaysSign, type IntentEvent } from '../navigation/intents.js';
import { RowControl } from './row-control.js';
import { rowStyles, sliderStyles } from './rows.styles.js';

const DEFAULT_SCALE: SliderScale = { min: 0, max: 100, step: 1 };

function numberOf(name: string, given: unknown): number {
  const number = typeof given === 'string' && !given.trim() ? NaN : Number(given);
  if (Number.isFinite(number)) return number;
  throw fault(
    TypeError,
    say('"{name}" must be a number such as 0.5, but is "{given}".', { name, given: String(given) }),
  );
}

/**
 * A number between two bounds, for a menu. Left and right change it, and a pointer drags it.
 *
 * @element gz-slider
 * @slot - The label, if there is no `label`.
 * @csspart track - The groove.
 * @csspart fill - The part of the groove up to the value.
 * @csspart thumb - The knob.
 * @csspart value - The value as text.
 * @csspart error - The message about bad input.
 * @cssstate error - A message is on show.
 * @fires {GzErrorEvent} gz-error - The value or a bound is no number, or the bounds are in the wrong order.
 * @cssstate dragging - A pointer drags it.
 */
export class GzSlider extends RowControl {
  static override styles: CSSResultGroup = [baseStyles, lookStyles, rowStyles, sliderStyles];

  /** The least value. */
  @property() min: number = DEFAULT_SCALE.min;
  /** The greatest value. */
  @property() max: number = DEFAULT_SCALE.max;
  /** The distance between values. With 0 any value is allowed. */
  @property() step: number = DEFAULT_SCALE.step;
  /** The text after the value, such as `%`. */
  @property() unit = '';

  /** It is kept apart from the bounds, so that the order in which they are set does not matter. */
  #given?: number;
  #goodScale = DEFAULT_SCALE;
  #isDragging = false;

  constructor() {
    super();
    onIntent(this, (event) => this.#intend(event));
  }

  /** The value, within the bounds. The attribute is what a form's reset goes back to. By default it is `min`. */
  @property()
  get value(): number {
    const { min, max } = this.#scale;
    return clamp(this.#given ?? min, min, max);
  }

  set value(value: number | undefined | null) {
    this.attempt('value', undefined, () => (this.#given = value == null ? undefined : numberOf('value', value)));
  }

  protected get formValue(): string {
    return String(this.value);
  }

  /** @internal */
  formResetCallback(): void {
    this.attributeChangedCallback('value', null, this.getAttribute('value'));
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    // Text that is no number is passed on as it is, for the message to quote.
    const isNumber = name in DEFAULT_SCALE && text?.trim() && Number.isFinite(Number(text));
    if (isNumber) this[name as keyof SliderScale] = Number(text);
    else super.attributeChangedCallback(name, old, text);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelDragsWithin(this);
  }

  #readScale(): SliderScale {
    const read = (name: keyof SliderScale): number => numberOf(name, this[name] ?? DEFAULT_SCALE[name]);
    const [min, max, step] = [read('min'), read('max'), read('step')];
    if (min > max) throw fault(RangeError, say('"min" is {min}, which is above the "max" of {max}.', { min, max }));
    if (step < 0) throw fault(RangeError, say('"step" is {step}. Give 0 or more.', { step }));
    return { min, max, step };
  }

  /** While the bounds are wrong, the last good ones hold. `willUpdate` shows why. */
  get #scale(): SliderScale {
    try {
      return this.#readScale();
    } catch {
      return this.#goodScale;
    }
  }

  /** Returns whether the value is another. */
  #edit(value: number): boolean {
    if (value === this.value) return false;
    this.value = value;
    this.fire('input');
    return true;
  }

  #intend(event: IntentEvent): void {
    if (this.#isDragging) {
      if (event.intent === 'back') cancelDragsWithin(this);
      return event.take();
    }
    const sign = sidewaysSign(this, event.direction);
    if (!sign) return;
    if (!this.#edit(stepped(this.#scale, this.value, sign))) return event.deny();
    event.take();
    this.fire('change');
  }

  #jumpToEnd(event: KeyboardEvent): void {
    if (event.key !== 'Home' && event.key !== 'End') return;
    consume(event);
    if (this.#edit(this.#scale[event.key === 'Home' ? 'min' : 'max'])) this.fire('change');
  }

  #press(press: PointerEvent): void {
    if (press.button !== 0 || this.isDisabled) return;
    const rail = press.currentTarget as HTMLElement;
    const before = this.value;
    const follow = ({ clientX: x, clientY: y }: PointerEvent): void => {
      const space = ownSpace(rail.firstElementChild as HTMLElement);
      const share = space.fromClient({ x, y }).x / space.width;
      const { min, max } = this.#scale;
      this.#edit(snap(this.#scale, lerp(min, max, sidewaysSign(this, 'right') > 0 ? share : 1 - share)));
    };
    const setDragging = (isDragging: boolean): void => this.setState('dragging', (this.#isDragging = isDragging));
    const commit = (): void => {
      setDragging(false);
      if (this.value !== before) this.fire('change');
    };
    startDrag(press, {
      // A finger may be about to scroll the menu.
      threshold: press.pointerType === 'touch' ? undefined : 0,
      start: () => setDragging(true),
      move: ({ event }) => follow(event),
      end: commit,
      click: (event) => {
        follow(event);
        commit();
      },
      cancel: () => {
        setDragging(false);
        this.#edit(before);
      },
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (['min', 'max', 'step'].some((name) => changed.has(name)))
      this.attempt('scale', undefined, () => (this.#goodScale = this.#readScale()));
    if (this.isDisabled) cancelDragsWithin(this);
  }

  protected override render(): TemplateResult {
    const { value, isDisabled, unit } = this;
    const { min, max } = this.#scale;
    const number = value.toLocaleString(this.language, { maximumFractionDigits: 10 });
    const text = `${number}${/^\p{L}{2}/u.test(unit) ? ' ' : ''}${unit ?? ''}`;
    return html`
      <div
        part="base"
        class="row ${isDisabled ? 'disabled' : ''}"
        role="slider"
        tabindex=${isDisabled ? nothing : 0}
        aria-label=${this.accessibleName}
        aria-describedby=${this.describedBy}
        aria-disabled=${isDisabled}
        aria-valuemin=${min}
        aria-valuemax=${max}
        aria-valuenow=${value}
        aria-valuetext=${text}
        @keydown=${this.#jumpToEnd}
      >
        ${this.renderLabel()}
        <span class="widget">
          <span class="rail" @pointerdown=${this.#press}>
            <span class="travel">
              <span part="track" class="track"><span part="fill" class="fill"></span></span>
              <span part="thumb" class="thumb"></span>
            </span>
          </span>
          <span part="value" class="value">${text}</span>
        </span>
      </div>
      ${this.errorBox}
    `;
  }

  protected override updated(): void {
    const { min, max } = this.#scale;
    // Not a style attribute, which a strict Content Security Policy refuses.
    const { style } = this.renderRoot.querySelector<HTMLElement>('.travel')!;
    style.setProperty('--_share', `${((this.value - min) / (max - min) || 0) * 100}%`);
  }
}
