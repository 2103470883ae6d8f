import { encloses, overlaps, type Rect } from '../foundation/model/geometry.js';
import type { CanvasFrame } from './frame-pen.js';
import { LabelLayout } from './model/label-layout.js';
import type { Label, Note } from './model/labels.js';

/** These match the styles. */
const LABEL = { fontSize: 11, height: 18, padding: 6, maxWidth: 260 };
const TICK = { fontSize: 10, height: 12 };

/** The texts over the drawing. They are elements, so that they are sharp, take parts and read in any direction. */
export class LabelLayer {
  readonly #layer: HTMLElement;
  readonly #ruler = document.createElement('canvas').getContext('2d')!;
  #used = 0;

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  /** Labels come in order of importance. One that finds no room is left out, and so is a tick that is covered. */
  draw(labels: readonly Label[], ticks: readonly Note[], obstacles: readonly Rect[], frame: CanvasFrame): void {
    const area = { left: 2, top: 2, right: frame.width - 2, bottom: frame.height - 2 };
    const layout = new LabelLayout(area, obstacles);
    const taken = [...obstacles];
    this.#used = 0;

    this.#ruler.font = `${LABEL.fontSize}px ${frame.theme.font}`;
    for (const label of labels) {
      const { text, selected } = label;
      const width = Math.min(this.#widthOf(text) + 2 * LABEL.padding, LABEL.maxWidth);
      const rect = layout.place(label, { width, height: LABEL.height });
      if (!rect) continue;
      taken.push(rect);
      this.#show(text, rect, selected ? 'handle-label handle-label-selected' : 'handle-label');
    }

    this.#ruler.font = `${TICK.fontSize}px ${frame.theme.font}`;
    for (const { text, at } of ticks) {
      const [left, top] = [Math.round(at.x), Math.round(at.y - TICK.height / 2)];
      const rect = { left, top, right: left + this.#widthOf(text) + 4, bottom: top + TICK.height };
      if (!encloses(area, rect) || taken.some((other) => overlaps(rect, other))) continue;
      taken.push(rect);
      this.#show(text, rect, 'tick');
    }
    while (this.#layer.children.length > this.#used) this.#layer.lastElementChild?.remove();
  }

  clear(): void {
    this.#layer.replaceChildren();
  }

  #widthOf(text: string): number {
    return Math.ceil(this.#ruler.measureText(text.slice(0, 200)).width);
  }

  #show(text: string, { left, top }: Rect, part: string): void {
    const element = (this.#layer.children[this.#used++] ??
      this.#layer.appendChild(Object.assign(document.createElement('span'), { dir: 'auto' }))) as HTMLElement;
    if (element.textContent !== text) element.textContent = text;
    if (element.getAttribute('part') !== part) element.setAttribute('part', part);
    element.style.translate = `${left}px ${top}px`;
  }
}
