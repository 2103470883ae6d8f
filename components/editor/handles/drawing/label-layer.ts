import { encloses, overlaps, type Rect } from '../../../core/model/geometry.js';
import type { CanvasFrame } from './frame-pen.js';
import { LabelLayout } from '../model/view/label-layout.js';
import type { Label, Note } from '../model/view/labels.js';

/** These match the styles. */
const LABEL = { fontSize: 11, height: 18, padding: 6, maxWidth: 260 };
const TICK = { fontSize: 10, height: 12 };

/** No label has room for more letters than this. */
const MAX_LENGTH = 200;

/** Past this many, the widths of texts are forgotten. */
const MAX_WIDTHS = 1000;

/** A text on show, as its element was last given it. */
interface Shown {
  readonly text: string;
  readonly part: string;
  readonly left: number;
  readonly top: number;
  /** It follows a drag, so it has a layer of its own, which moves without being painted. */
  readonly lifted: boolean;
  readonly dimmed: boolean;
}

/** The texts over the drawing. They are elements, so that they are sharp, take parts and read in any direction. */
export class LabelLayer {
  readonly #layer: HTMLElement;
  readonly #ruler = document.createElement('canvas').getContext('2d')!;
  readonly #widths = new Map<string, number>();
  #shown: readonly Shown[] = [];

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  /** Labels come in order of importance. One that finds no room is left out, and so is a tick that is covered. */
  draw(labels: readonly Label[], ticks: readonly Note[], obstacles: readonly Rect[], frame: CanvasFrame): void {
    const area = { left: 2, top: 2, right: frame.width - 2, bottom: frame.height - 2 };
    const layout = new LabelLayout(area, obstacles);
    const taken = [...obstacles];
    const shown: Shown[] = [];
    const show = (text: string, rect: Rect, part: string, lifted = false, dimmed = false): void => {
      taken.push(rect);
      shown.push({ text, part, left: rect.left, top: rect.top, lifted, dimmed });
    };

    for (const label of labels) {
      const { selected, insists, dimmed } = label;
      const text = this.#fitted(label.text, frame);
      const width = Math.min(this.#widthOf(text, LABEL.fontSize, frame) + 2 * LABEL.padding, LABEL.maxWidth);
      const rect = layout.place(label, { width, height: LABEL.height });
      if (rect) show(text, rect, selected ? 'handle-label handle-label-selected' : 'handle-label', insists, dimmed);
    }
    for (const { text, at } of ticks) {
      const [left, top] = [Math.round(at.x), Math.round(at.y - TICK.height / 2)];
      const rect = {
        left,
        top,
        right: left + this.#widthOf(text, TICK.fontSize, frame) + 4,
        bottom: top + TICK.height,
      };
      if (encloses(area, rect) && !taken.some((other) => overlaps(rect, other))) show(text, rect, 'tick');
    }
    this.#update(shown);
  }

  clear(): void {
    this.#update([]);
  }

  /** A label that is too long keeps its end, which tells it from its neighbours. */
  #fitted(text: string, frame: CanvasFrame): string {
    const fits = (shown: string): boolean =>
      this.#widthOf(shown, LABEL.fontSize, frame) <= LABEL.maxWidth - 2 * LABEL.padding;
    if (text.length <= MAX_LENGTH && fits(text)) return text;
    const letters = Array.from(new Intl.Segmenter().segment(text.slice(-MAX_LENGTH)), ({ segment }) => segment);
    const endFrom = (index: number): string => `…${letters.slice(index).join('').trimStart()}`;
    let [tooLong, fitting] = [0, letters.length];
    while (fitting - tooLong > 1) {
      const middle = (tooLong + fitting) >> 1;
      if (fits(endFrom(middle))) fitting = middle;
      else tooLong = middle;
    }
    return endFrom(fitting);
  }

  #widthOf(text: string, fontSize: number, { theme }: CanvasFrame): number {
    const [font, start] = [`${fontSize}px ${theme.font}`, text.slice(0, MAX_LENGTH)];
    const key = `${font}\n${start}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      this.#ruler.font = font;
      width = Math.ceil(this.#ruler.measureText(start).width);
      if (this.#widths.size >= MAX_WIDTHS) this.#widths.clear();
      this.#widths.set(key, width);
    }
    return width;
  }

  #update(shown: readonly Shown[]): void {
    const layer = this.#layer;
    shown.forEach(({ text, part, left, top, lifted, dimmed }, index) => {
      const old = this.#shown[index];
      const element = old
        ? (layer.children[index] as HTMLElement)
        : layer.appendChild(Object.assign(document.createElement('span'), { dir: 'auto' }));
      if (old?.text !== text) element.textContent = text;
      if (old?.part !== part) element.setAttribute('part', part);
      if (old?.lifted !== lifted) element.classList.toggle('lifted', lifted);
      if (old?.dimmed !== dimmed) element.classList.toggle('dimmed', dimmed);
      if (old?.left !== left || old.top !== top) element.style.transform = `translate(${left}px, ${top}px)`;
    });
    for (let count = this.#shown.length; count > shown.length; count--) layer.lastElementChild?.remove();
    this.#shown = shown;
  }
}
