import { encloses, rectAround } from '../../../core/model/geometry.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import { hexOf } from './css-color.js';
import { DASH, FramePen, type CanvasFrame } from './frame-pen.js';
import type { Ink, Paint, Pen } from '../model/handle.js';

const NAMESPACE = 'http://www.w3.org/2000/svg';

/** What each path was last given. Asking the element would cost about as much as setting it. */
const given = /* @__PURE__ */ new WeakMap<Element, Record<string, string>>();

/**
 * A pen for one frame, which reuses the paths of an `<svg>`. It draws what follows the pointer, so that a hover or the
 * drag of a point leaves the whole picture below as it is.
 */
export class SvgPen extends FramePen implements Pen {
  readonly #svg: SVGElement;
  readonly #pivot: Vec2;
  #used = 0;

  /** @param pivot What the drawing moves with. The paths count from it, so a move shifts the `<svg>` and paints nothing. */
  constructor(svg: SVGElement, view: View, frame: CanvasFrame, pivot: Vec2 | undefined) {
    super(view, frame);
    // A shift by part of a device pixel would blur it.
    const snap = (value: number): number => Math.round(value * frame.resolution) / frame.resolution;
    const isInView = pivot && encloses(this.area, rectAround([pivot]));
    this.#svg = svg;
    this.#pivot = isInView ? { x: snap(pivot.x), y: snap(pivot.y) } : { x: 0, y: 0 };
    svg.style.transform = `translate(${this.#pivot.x}px, ${this.#pivot.y}px)`;
  }

  polygon(corners: readonly Vec2[], paint: Paint): void {
    this.#show(`${this.#through(corners)}Z`, paint);
  }

  polyline(points: readonly Vec2[], paint: Paint): void {
    this.#show(this.#through(points), paint);
  }

  line(from: Vec2, to: Vec2, paint: Paint & { dashed?: boolean }): void {
    this.#show(this.#through([from, to]), paint);
  }

  ellipse({ x, y }: Vec2, radiusX: number, radiusY: number, paint: Paint): void {
    const half = (width: number): string => `a${radiusX} ${radiusY} 0 0 0 ${width} 0`;
    this.#show(`${this.#through([{ x: x - radiusX, y }])}${half(2 * radiusX)}${half(-2 * radiusX)}Z`, paint);
  }

  /** Takes away what the last frame drew beyond this one. */
  finish(): void {
    while (this.#svg.children.length > this.#used) this.#svg.lastElementChild?.remove();
  }

  #show(
    d: string,
    { fill, fillAlpha = 1, stroke, strokeAlpha = 1, width = 1, dashed }: Paint & { dashed?: boolean },
  ): void {
    const path = this.#svg.children[this.#used++] ?? this.#svg.appendChild(document.createElementNS(NAMESPACE, 'path'));
    const paintOf = (ink: Ink | undefined, alpha: number): string => (ink ? hexOf(this.colorOf(ink), alpha) : 'none');
    const attributes = {
      d,
      fill: paintOf(fill, fillAlpha),
      stroke: paintOf(stroke, strokeAlpha),
      'stroke-width': String(width),
      'stroke-dasharray': dashed ? String(DASH) : 'none',
    };
    const before = given.get(path);
    for (const [name, value] of Object.entries(attributes))
      if (before?.[name] !== value) path.setAttribute(name, value);
    given.set(path, attributes);
  }

  /** It rounds, so that a shape which only moves with the pivot keeps its very text. */
  #through(points: readonly Vec2[]): string {
    const short = (value: number): number => Math.round(value * 100) / 100;
    return `M${points.map(({ x, y }) => `${short(x - this.#pivot.x)} ${short(y - this.#pivot.y)}`).join('L')}`;
  }
}
