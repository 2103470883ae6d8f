// Loaded lazily, when a counter's number first changes.
import { FrameTask } from '../foundation/frame-clock.js';
import type { AmountFormat } from './model/format.js';
import { Wheel } from './model/wheel.js';

// Digits stay inline, with their own glyph unseen, so that widths and right-to-left order are those of the plain text.
// The edge is a plain clip, since a mask that fades it makes each frame about a third dearer.
const STYLES = `
  slot { display: block; }
  slot.covered { opacity: 0; }
  div { position: absolute; inset: 0; overflow-y: clip; }
  span { position: relative; visibility: hidden; }
  i { position: absolute; top: calc(50% - 0.5lh); left: 0; right: 0; visibility: visible; font: inherit;
    white-space: pre; text-align: center; }`;

let sheet: CSSStyleSheet | undefined;

interface Column {
  readonly wheel: Wheel;
  readonly glyph: Text;
  readonly strip: HTMLElement;
}

/** Rolls the digits of an element's text. It covers the text while it does, and leaves the text itself alone. */
export class RollingDigits {
  readonly #slot = document.createElement('slot');
  readonly #cover = document.createElement('div');
  readonly #task = new FrameTask((seconds) => this.#step(seconds));
  /** From the last digit to the first. */
  #columns: Column[] = [];
  /** The glyphs and the text's shape that the columns were built for. */
  #layout = '';

  constructor(host: Element) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
    // Closed, so that what reads the page's text finds the number and not the wheels.
    const root = host.attachShadow({ mode: 'closed' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#slot, this.#cover);
    this.stop();
  }

  roll(from: bigint, to: bigint, format: AmountFormat): void {
    const { digits } = format;
    const digitsOf = (text: string): number[] =>
      [...text]
        .map((glyph) => digits.indexOf(glyph))
        .filter((digit) => digit >= 0)
        .reverse();
    const text = format(to);
    const before = this.#task.requested ? [] : digitsOf(format(from));
    const after = digitsOf(text);
    const wheels = after.map(
      (_, place) => (this.#task.requested && this.#columns[place]?.wheel) || new Wheel(before[place] ?? 0),
    );
    const layout = digits[0] + [...text].map((glyph) => (digits.includes(glyph) ? '0' : glyph)).join('');
    if (layout !== this.#layout) this.#build(text, digits);
    this.#layout = layout;
    this.#columns = this.#columns.map((column, place) => {
      const wheel = wheels[place]!;
      wheel.turnTo(after[place]!, to > from);
      const glyph = digits[after[place]!]!;
      if (column.glyph.data !== glyph) column.glyph.data = glyph;
      return this.#draw({ ...column, wheel });
    });
    this.#show(true);
    this.#task.request();
  }

  stop(): void {
    this.#task.cancel();
    this.#show(false);
  }

  #build(text: string, digits: readonly string[]): void {
    this.#columns = [];
    this.#cover.replaceChildren();
    for (const character of text) {
      const glyph = new Text(character);
      if (!digits.includes(character)) {
        this.#cover.append(glyph);
        continue;
      }
      const strip = document.createElement('i');
      strip.textContent = [...digits, digits[0]].join('\n');
      this.#cover.appendChild(document.createElement('span')).append(glyph, strip);
      this.#columns.unshift({ wheel: new Wheel(0), glyph, strip });
    }
  }

  #step(seconds: number): boolean {
    let rolling = false;
    for (const column of this.#columns) {
      if (!column.wheel.rolling) continue;
      column.wheel.advance(seconds);
      this.#draw(column);
      rolling ||= column.wheel.rolling;
    }
    if (!rolling) this.#show(false);
    return rolling;
  }

  #draw(column: Column): Column {
    column.strip.style.transform = `translateY(${(column.wheel.position * -100) / 11}%)`;
    return column;
  }

  #show(rolling: boolean): void {
    this.#slot.classList.toggle('covered', rolling);
    this.#cover.toggleAttribute('hidden', !rolling);
  }
}
