import { encloses, overlaps, type Rect } from '../../../core/model/geometry.js';
import type { CanvasFrame } from './frame-pen.js';
import { LabelLayout } from '../model/view/label-layout.js';
import type { Label, Note } from '../model/view/labels.js';

/** These match the styles. */
const LABEL = { fontSize: 11, height: 18, padding: 6, maxWidth: 260 };
const TICK = { fontSize: 10, height: 12 };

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
    const show = (text: string, rect: Rect, part: string, lifted = false): void => {
      taken.push(rect);
      shown.push({ text, part, left: rect.left, top: rect.top, lifted });
    };

    for (const label of labels) {
      const { text, selected, insists } = label;
      const width = Math.min(this.#widthOf(text, LABEL.fontSize, frame) + 2 * LABEL.padding, LABEL.maxWidth);
      const rect = layout.place(label, { width, height: LABEL.height });
      if (rect) show(text, rect, selected ? 'handle-label handle-label-selected' : 'handle-label', insists);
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

  #widthOf(text: string, fontSize: number, { theme }: CanvasFrame): number {
    const [font, start] = [`${fontSize}px ${theme.font}`, text.slice(0, 200)];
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
    shown.forEach(({ text, part, left, top, lifted }, index) => {
      const old = this.#shown[index];
      const element = old
        ? (layer.children[index] as HTMLElement)
        : layer.appendChild(Object.assign(document.createElement('span'), { dir: 'auto' }));
      if (old?.text !== text) element.textContent = text;
      if (old?.part !== part) element.setAttribute('part', part);
      if (old?.lifted !== lifted) element.classList.toggle('lifted', lifted);
      if (old?.left !== left || old.top !== top) element.style.transform = `translate(${left}px, ${top}px)`;
    });
    for (let count = this.#shown.length; count > shown.length; count--) layer.lastElementChild?.remove();
    this.#shown = shown;
  }
}
