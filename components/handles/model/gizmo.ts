import { unit } from '../../foundation/model/geometry.js';
import type { Plane, Projection } from '../../foundation/model/projections.js';
import type { Axis, Vec2, Vec3 } from '../../foundation/model/vector.js';
import type { View } from '../../foundation/model/view.js';
import type { Grip, Handle, Pen } from './handle.js';
import { axesOfPlane } from './stored-vector.js';

/** In pixels, at any zoom. */
const ARROW = { start: 9, neck: 60, tip: 74, halfWidth: 6 };
const SQUARE = 24;

/** The axes of a plain drag: those of the wanted plane that the handle has, or the other plane if it has only that. */
export function dragAxes({ axes }: Handle, wanted: Plane, { showsHeight }: Pick<Projection, 'showsHeight'>): Axis[] {
  const within = (plane: Plane): Axis[] => axesOfPlane(plane).filter((axis) => axes.includes(axis));
  const [first, second] = [within(wanted), within(wanted === 'xy' ? 'xz' : 'xy')];
  return showsHeight && second.length > first.length ? second : first;
}

/** Which way an axis runs on the screen. Nothing if it is seen end-on. */
export function directionOf(view: View, at: Vec3, axis: Axis): Vec2 | undefined {
  const { x, y } = view.stepAt(at, unit(axis));
  const length = Math.hypot(x, y);
  return length > 1e-9 ? { x: x / length, y: y / length } : undefined;
}

/** The arrows and the plane square of a handle. */
export class Gizmo {
  readonly #center: Vec2;
  readonly #arrows: { axis: Axis; direction: Vec2 }[];
  readonly #square?: Vec2[];

  constructor(
    readonly handle: Handle,
    readonly plane: readonly Axis[],
    view: View,
    projection: Projection,
  ) {
    // In 2.5D the arrows of y and z would overlap, so the plane chooses one.
    const axes = projection.name === 'isometric' ? handle.axes : plane;
    this.#center = view.toScreen(handle.position);
    this.#arrows = axes.flatMap((axis) => {
      const direction = directionOf(view, handle.position, axis);
      return direction ? { axis, direction } : [];
    });
    const [a, b] = this.#arrows.filter(({ axis }) => plane.includes(axis)).map(({ direction }) => direction);
    if (a && b) {
      const diagonal = { x: a.x + b.x, y: a.y + b.y };
      this.#square = [this.#center, ...[a, diagonal, b].map((direction) => this.#along(direction, SQUARE))];
    }
  }

  get grips(): Grip[] {
    const { handle } = this;
    const arrows = this.#arrows.map(({ axis, direction }) => {
      const outline = [this.#along(direction, ARROW.start), this.#along(direction, ARROW.tip)];
      return { name: axis, handle, outline, axes: [axis] };
    });
    return this.#square ? [...arrows, { name: 'plane', handle, outline: this.#square, axes: this.plane }] : arrows;
  }

  draw(pen: Pen): void {
    if (this.#square) {
      // As in 3D editors, a plane has the colour of the axis that it leaves alone.
      const ink = this.plane.includes('y') || this.handle.yAlong ? 'z' : 'y';
      pen.polygon(this.#square, {
        fill: ink,
        fillAlpha: pen.hot === 'plane' ? 0.55 : 0.22,
        stroke: ink,
        strokeAlpha: 0.8,
      });
    }
    for (const { axis, direction } of this.#arrows) {
      const ink = pen.hot === axis ? 'selection' : axis === this.handle.yAlong ? 'y' : axis;
      const neck = this.#along(direction, ARROW.neck);
      const barb = (side: number): Vec2 => ({ x: neck.x - direction.y * side, y: neck.y + direction.x * side });
      const head = [this.#along(direction, ARROW.tip), barb(ARROW.halfWidth), barb(-ARROW.halfWidth)];
      pen.line(this.#center, neck, { stroke: 'stage', strokeAlpha: 0.5, width: 4 });
      pen.polygon(head, { stroke: 'stage', strokeAlpha: 0.5, width: 2 });
      pen.line(this.#center, neck, { stroke: ink, width: 2 });
      pen.polygon(head, { fill: ink });
    }
  }

  #along({ x, y }: Vec2, distance: number): Vec2 {
    return { x: this.#center.x + x * distance, y: this.#center.y + y * distance };
  }
}
