import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { toLocal } from '../../../core/dom.js';
import { HEX_COLOR, type Gradient, type GradientStop } from '../../../core/model/gradient.js';
import { inBrief, say, type Wording } from '../../../core/model/message.js';
import { addExactly, clamp, roundTo } from '../../../core/model/numbers.js';
import { GzCancelEvent } from '../events.js';
import { fieldStyles } from '../field-element.js';
import { cssGradient, hexAt, longHex } from '../model/gradient-colors.js';
import { isGradient, timeBeside, withKey, withNewKey, type Keys } from '../model/keys.js';
import { strings } from '../strings.js';
import { swatchStyles } from '../swatch.styles.js';
import { textEntry } from '../text-entry.js';
import { keysAttribute, KeysField } from './keys-field.js';
import { gradientStyles, keysStyles } from './keys-field.styles.js';

const STEP = 0.01;

const onBar = (t: number): number => clamp(roundTo(t, 2), 0, 1);

/**
 * A gradient, with stops to add, drag and recolour. A form sends it as JSON.
 *
 * @element gz-gradient-field
 * @csspart gradient - The bar that shows the colours. A click on it adds a stop.
 * @csspart stop - A colour at its place.
 * @csspart stop-selected - The selected one.
 * @csspart swatch - The picker of the selected stop's colour.
 */
export class GzGradientField extends KeysField<GradientStop> {
  static override styles: CSSResultGroup = [fieldStyles, keysStyles, gradientStyles, swatchStyles];

  /** A list of `{ t, color }`, with colours in hex. An edit makes a new list. */
  @property({ converter: keysAttribute }) value: Gradient = [];

  /** Whether the browser's picker has changed the colour, and has not yet said that it is done. */
  #isPicking = false;

  /** @internal */
  protected faultOf(value: unknown): Wording | undefined {
    return isGradient(value) ? undefined : 'A gradient must be a list of stops, each with a number t and a hex color.';
  }

  protected override render(): TemplateResult {
    const texts = strings(this.language);
    return html`<div part="base" class="base">
      ${this.renderLabel()}
      <div class="editor" role="group" aria-label=${this.accessibleName}>
        <div class="area" ?inert=${this.isDisabled}>
          <div
            part="gradient"
            class="gradient"
            role="button"
            tabindex=${this.keys.length > 0 ? -1 : 0}
            aria-label=${texts.addStop}
            .style=${`--_gradient: ${cssGradient(this.keys)}`}
            @pointerdown=${this.#onBarPress}
            @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && this.onKeyOfKey(event, () => ({}), this.#add)}
          ></div>
          ${this.keys.map((stop, index) => this.#renderStop(stop, index))}
        </div>
        <div class="pair">
          ${this.#renderColor()}${this.renderNumber('t', 't', texts.position, { min: 0, max: 1, step: STEP })}
          ${this.renderDelete('deleteStop')}
        </div>
      </div>
      ${this.renderError()}
    </div>`;
  }

  #renderStop({ t, color }: GradientStop, index: number): TemplateResult {
    const isSelected = index === this.index;
    const nudge = (x: number, y: number): { t: number } => ({ t: clamp(addExactly(t, (x + y) / 100), 0, 1) });
    const onPress = (press: PointerEvent): void => {
      if (press.button !== 0) return;
      this.select(index);
      this.#dragStop(press, { keys: this.keys, index: this.index });
    };
    return html`<div
      part="stop ${isSelected ? 'stop-selected' : ''}"
      class="key ${isSelected ? 'selected' : ''}"
      role="slider"
      tabindex="0"
      aria-label=${strings(this.language).stop(index + 1)}
      aria-valuemin="0"
      aria-valuemax="1"
      aria-valuenow=${t}
      aria-valuetext="${t}, ${color}"
      .style=${`left: ${clamp(t, 0, 1) * 100}%; --_color: ${longHex(color).slice(0, 7)}`}
      @focus=${() => this.select(index)}
      @pointerdown=${onPress}
      @keydown=${(event: KeyboardEvent) => this.onKeyOfKey(event, nudge, this.#add)}
    ></div>`;
  }

  #renderColor(): TemplateResult {
    const texts = strings(this.language);
    const color = this.keys[this.index]?.color;
    const long = longHex(color ?? '#0000');
    const disabled = this.isDisabled || !color;
    // The picker knows no alpha, so the stop keeps its own.
    const onPick = ({ target }: Event): void => {
      this.#isPicking = true;
      this.change(this.withSelected({ color: (target as HTMLInputElement).value + long.slice(7) }));
    };
    // A picker that closes on the colour that it opened with fires no `change`.
    const onPicked = ({ type }: Event): void => {
      if (this.#isPicking && type === 'change') this.fire('change');
      else if (this.#isPicking) this.dispatchEvent(new GzCancelEvent());
      this.#isPicking = false;
    };
    const commit = (typed: string): boolean => {
      const hex = typed.trim().replace(/^#?/, '#');
      const isHex = HEX_COLOR.test(hex);
      if (isHex) this.commit(this.withSelected({ color: hex }));
      else
        this.showError(
          say('{+value} is not a hex colour, such as #ff8800.', { value: inBrief(typed) }),
          undefined,
          'typed',
        );
      return isHex;
    };
    const clearError = (): void => this.clearError('typed');
    return html`<input
        type="color"
        part="swatch"
        class="swatch"
        aria-label=${texts.pickColor}
        .value=${live(long.slice(0, 7))}
        .style=${`--_color: ${long}`}
        ?disabled=${disabled}
        @input=${onPick}
        @change=${onPicked}
        @blur=${onPicked}
      /><input
        part="box input"
        class="box hex"
        dir="ltr"
        autocomplete="off"
        spellcheck="false"
        aria-label="${this.accessibleName} ${texts.color}"
        ?disabled=${disabled}
        ${textEntry({ text: color ?? '', commit, retracted: clearError })}
        @focus=${clearError}
      />`;
  }

  /** A new stop has the colour that is there already. */
  #withStopAt(t: number): Keys<GradientStop> {
    return withNewKey(this.keys, { t, color: this.keys.length > 0 ? hexAt(this.keys, t) : '#ffffff' });
  }

  readonly #add = (): void => this.commit(this.#withStopAt(roundTo(timeBeside(this.keys, this.index), 4)));

  readonly #onBarPress = (press: PointerEvent): void => {
    if (press.button !== 0) return;
    this.select(this.index);
    const bar = press.currentTarget as HTMLElement;
    const added = this.#withStopAt(onBar(toLocal(bar, press).x / bar.offsetWidth));
    this.#dragStop(press, added, added);
  };

  #dragStop(press: PointerEvent, { keys, index }: Keys<GradientStop>, clicked?: Keys<GradientStop>): void {
    const stop = keys[index]!;
    this.drag(press, ({ x }) => withKey(keys, index, x === 0 ? stop : { ...stop, t: onBar(stop.t + x) }), clicked);
  }
}
