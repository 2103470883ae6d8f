// Loaded lazily, when a counter's number first changes.
import { FrameTask } from '../../../core/frame-clock.js';
import type { AmountFormat } from '../model/format.js';
import { Wheel } from '../model/wheel.js';

// Each digit stays inline with its glyph hidden, so that widths and right-to-left order match the plain text.
// The strips are clipped and not faded, because a mask makes each frame about a third slower.
// The perspective has no visible effect. It makes Chromium paint a strip once, instead of at each move.
// The strips cannot be selected, so a copy gets only the plain number beneath them.
const STYLES = `
  slot { display: block; }
  slot.covered { opacity: 0; }
  div { position: absolute; inset: 0; overflow-y: clip; perspective: 1000px;
    -webkit-user-select: none; user-select: none; }
  bdo { unicode-bidi: bidi-override; }
  span { position: relative; visibility: hidden; }
  i { position: absolute; top: calc(50% - 0.5lh); left: 0; right: 0; visibility: visible; font: inherit;
    white-space: pre; text-align: center; }`;

/** Scripts that write even their numbers from right to left. */
const RIGHT_TO_LEFT_DIGITS = /\p{Script=Adlam}|\p{Script=Nko}/u;

/** Digits that join a right-to-left word in one right-to-left run, even on a left-to-right page. */
const JOINING_DIGITS = /[\u0660-\u0669\p{Script=Adlam}\p{Script=Nko}]/u;
const RIGHT_TO_LEFT_LETTER = /(?=\p{Letter})[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Adlam}\p{Script=Nko}]/u;

let sheet: CSSStyleSheet | undefined;

interface Column {
  wheel: Wheel;
  /** Unseen. It gives the column the width of its digit. */
  readonly glyph: Text;
  /** The digits from 0 to 9 and 0 again, one under the other. */
  readonly strip: HTMLElement;
}

function draw({ wheel, strip }: Column): void {
  strip.style.transform = `translateY(${(wheel.position * -100) / 11}%)`;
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
    const wheels = this.#task.requested
      ? this.#columns.map(({ wheel }) => wheel)
      : digitsOf(format(from)).map((digit) => new Wheel(digit));
    const layout = digits[0] + [...text].map((glyph) => (digits.includes(glyph) ? '0' : glyph)).join('');
    if (layout !== this.#layout) this.#build(text, digits);
    this.#layout = layout;
    digitsOf(text).forEach((digit, place) => {
      const column = this.#columns[place]!;
      column.wheel = wheels[place] ?? new Wheel(0);
      column.wheel.turnTo(digit, to > from);
      if (column.glyph.data !== digits[digit]) column.glyph.data = digits[digit]!;
      draw(column);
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
    // The columns have a fixed direction, so they no longer tell the browser on which side the word belongs.
    const isRightToLeft = JOINING_DIGITS.test(text) && RIGHT_TO_LEFT_LETTER.test(text);
    const line = isRightToLeft
      ? this.#cover.appendChild(Object.assign(document.createElement('bdi'), { dir: 'rtl' }))
      : this.#cover;
    // A strip between two digits would make two numbers of them, which right-to-left text puts in the other order.
    let number: HTMLElement | undefined;
    const characters = [...text];
    characters.forEach((character, at) => {
      const glyph = new Text(character);
      if (!digits.includes(character)) {
        const isSeparator = digits.includes(characters[at + 1]!) && !/\p{Letter}/u.test(character);
        if (!isSeparator) number = undefined;
        return (number ?? line).append(glyph);
      }
      number ??= line.appendChild(document.createElement('bdo'));
      number.dir = RIGHT_TO_LEFT_DIGITS.test(character) ? 'rtl' : 'ltr';
      const strip = document.createElement('i');
      strip.textContent = [...digits, digits[0]].join('\n');
      number.appendChild(document.createElement('span')).append(glyph, strip);
      this.#columns.unshift({ wheel: new Wheel(0), glyph, strip });
    });
  }

  #step(seconds: number): boolean {
    let rolling = false;
    for (const column of this.#columns) {
      if (!column.wheel.rolling) continue;
      column.wheel.advance(seconds);
      draw(column);
      rolling ||= column.wheel.rolling;
    }
    if (!rolling) this.#show(false);
    return rolling;
  }

  #show(rolling: boolean): void {
    this.#slot.classList.toggle('covered', rolling);
    this.#cover.toggleAttribute('hidden', !rolling);
  }
}
