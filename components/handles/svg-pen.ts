import type { Vec2 } from '../foundation/model/vector.js';
import type { View } from '../foundation/model/view.js';
import { hexOf } from './css-color.js';
import { DASH, FramePen, type CanvasFrame } from './frame-pen.js';
import type { Ink, Paint, Pen } from './model/handle.js';

const NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * A pen for one frame, which reuses the paths of an `<svg>`. It draws what follows the pointer, so that a hover or the
 * drag of a point leaves the whole picture below as it is.
 */
export class SvgPen extends FramePen implements Pen {
  readonly #svg: SVGElement;
  #used = 0;

  constructor(svg: SVGElement, view: View, frame: CanvasFrame) {
    super(view, frame);
    this.#svg = svg;
  }

  polygon(corners: readonly Vec2[], paint: Paint): void {
    this.#show(`${through(corners)}Z`, paint);
  }

  polyline(points: readonly Vec2[], paint: Paint): void {
    this.#show(through(points), paint);
  }

  line(from: Vec2, to: Vec2, paint: Paint & { dashed?: boolean }): void {
    this.#show(through([from, to]), paint);
  }

  ellipse({ x, y }: Vec2, radiusX: number, radiusY: number, paint: Paint): void {
    const half = (width: number): string => `a${radiusX} ${radiusY} 0 0 0 ${width} 0`;
    this.#show(`M${x - radiusX} ${y}${half(2 * radiusX)}${half(-2 * radiusX)}Z`, paint);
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
    for (const [name, value] of Object.entries(attributes))
      if (path.getAttribute(name) !== value) path.setAttribute(name, value);
  }
}

function through(points: readonly Vec2[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}
