import { unit, ZERO } from '../../../../core/model/geometry.js';
import type { Projection } from '../../../../game/transform/model/projections.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { viewIn, type Frame } from '../frame.js';
import type { Grip, Handle, HandleGizmo, Ink, Pen } from '../handle.js';
import { PLANES, type AnyPlane } from '../mark.js';
import { arrowhead, drawLimits } from '../view/outlines.js';
import { axesOfPlane, normalOf } from '../stored-vector.js';

/** In pixels, at any zoom. */
const ARROW = { start: 9, neck: 60, tip: 74, halfWidth: 6 };
const SQUARE = { start: 0, end: 24 };
/** Three squares would overlap if they began at the dot. */
const SQUARE_OF_THREE = { start: 18, end: 40 };

/** Under a camera: the alignment from which an axis is end-on (7 degrees off), and that below which a plane is edge-on. */
const END_ON = 0.9925;
const EDGE_ON = 0.05;
/** A square is a sliver well before its plane is edge-on. */
const SLIVER = 0.15;

/** The axes of a plain drag: those of the wanted plane that the handle has, or another plane if it has only that. */
export function dragAxes({ axes }: Handle, wanted: AnyPlane, { showsHeight, name }: Projection): Axis[] {
  const within = (plane: AnyPlane): Axis[] => axesOfPlane(plane).filter((axis) => axes.includes(axis));
  const others = name === '3d' ? PLANES : showsHeight ? PLANES.slice(0, 2) : [];
  return others.map(within).reduce((best, other) => (other.length > best.length ? other : best), within(wanted));
}

export function isEdgeOn(view: View, at: Vec3, plane: readonly Axis[]): boolean {
  return !(view.alignmentAt(at, normalOf(plane)) > EDGE_ON);
}

/** The ground, or where a camera sees that edge-on the upright plane that faces it. */
export function planeFacing(view: View, at: Vec3): AnyPlane {
  if (!isEdgeOn(view, at, axesOfPlane('xz'))) return 'xz';
  return view.alignmentAt(at, 'x') > view.alignmentAt(at, 'z') ? 'yz' : 'xy';
}

/** Which way an axis runs on the screen. Nothing if it is seen end-on. */
export function directionOf(view: View, at: Vec3, axis: Axis): Vec2 | undefined {
  if (view.hasCamera && !(view.alignmentAt(at, axis) < END_ON)) return undefined;
  const { x, y } = view.stepAt(at, unit(axis));
  const length = Math.hypot(x, y);
  return length > 1e-9 ? { x: x / length, y: y / length } : undefined;
}

/** The arrows and the plane squares of a handle. */
export class Arrows implements HandleGizmo {
  readonly #center: Vec2;
  /** Each way is one pixel of its arrow, which is shorter where a camera sees it at an angle. */
  readonly #ways = new Map<Axis, Vec2>();
  readonly #squares: Grip[];
  readonly #frame: Frame | undefined;

  /** @param frame The axes to move along, where those are not the world's. */
  constructor(
    readonly handle: Handle,
    readonly plane: readonly Axis[],
    worldView: View,
    projection: Projection,
    frame?: Frame,
  ) {
    const frameView = frame && handle.axes.length > 0 ? viewIn(worldView, frame, handle.position) : undefined;
    const [view, position] = frameView ? [frameView, ZERO] : [worldView, handle.position];
    this.#frame = frameView && frame;
    this.#center = view.toScreen(position);
    // In 2.5D the arrows of y and z would overlap, so the plane chooses one.
    const axes = frameView ? AXES : projection.name === 'isometric' || view.hasCamera ? handle.axes : plane;
    for (const axis of axes) {
      const direction = directionOf(view, position, axis);
      const length = view.hasCamera ? Math.max(0.55, Math.sqrt(1 - view.alignmentAt(position, axis) ** 2)) : 1;
      if (direction) this.#ways.set(axis, { x: direction.x * length, y: direction.y * length });
    }
    const planes = view.hasCamera
      ? PLANES.map(axesOfPlane).filter((axes) => view.alignmentAt(position, normalOf(axes)) > SLIVER)
      : [plane];
    this.#squares = planes.flatMap((axes) => this.#squareOf(axes, view.hasCamera ? SQUARE_OF_THREE : SQUARE) ?? []);
  }

  get grips(): Grip[] {
    const { handle } = this;
    const arrows = [...this.#ways].map(([axis, way]) => {
      const outline = [this.#along(way, ARROW.start), this.#along(way, ARROW.tip)];
      return { name: axis, handle, outline, axes: [axis] };
    });
    return [...arrows, ...this.#squares].map((grip) => ({ ...grip, ofGizmo: true, frame: this.#frame }));
  }

  draw(pen: Pen): void {
    drawLimits(pen, this.handle, this.plane);
    for (const { name, outline, axes = [] } of this.#squares) {
      // As in 3D editors, a plane has the colour of the axis that it leaves alone.
      const ink = this.handle.yAlong ? 'z' : normalOf(axes);
      pen.polygon(outline, { fill: ink, fillAlpha: pen.hot === name ? 0.55 : 0.22, stroke: ink, strokeAlpha: 0.8 });
    }
    for (const [axis, way] of this.#ways) {
      const ink: Ink = pen.hot === axis ? 'selection' : axis === this.handle.yAlong ? 'y' : axis;
      const neck = this.#along(way, ARROW.neck);
      const head = arrowhead(neck, this.#along(way, ARROW.tip), ARROW.halfWidth);
      pen.line(this.#center, neck, { stroke: 'stage', strokeAlpha: 0.5, width: 4 });
      pen.polygon(head, { stroke: 'stage', strokeAlpha: 0.5, width: 2 });
      pen.line(this.#center, neck, { stroke: ink, width: 2 });
      pen.polygon(head, { fill: ink });
    }
  }

  #squareOf(axes: readonly Axis[], { start, end }: typeof SQUARE): Grip | undefined {
    const [a, b] = axes.map((axis) => this.#ways.get(axis));
    if (!a || !b) return undefined;
    const at = (alongA: number, alongB: number): Vec2 => this.#along(b, alongB, this.#along(a, alongA));
    const outline = [at(start, start), at(end, start), at(end, end), at(start, end)];
    return { name: axes.join(''), handle: this.handle, outline, axes };
  }

  #along({ x, y }: Vec2, distance: number, from = this.#center): Vec2 {
    return { x: from.x + x * distance, y: from.y + y * distance };
  }
}
