import { unit } from '../../foundation/model/geometry.js';
import { addExactly, clamp, roundTo } from '../../foundation/model/numbers.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../foundation/model/vector.js';
import type { View } from '../../foundation/model/view.js';
import { directionOf } from './gizmo.js';
import type { Grip, Handle, Shift, Write } from './handle.js';

/** The fewest decimals that tell one pixel from the next. */
export function decimalsFor(pixelsPerUnit: number): number {
  return clamp(Math.ceil(Math.log10(pixelsPerUnit) - 1e-9), 0, 12);
}

/** A drag of one grip. Each step starts from the values at the press, so nothing adds up. */
export class GripDrag {
  readonly #anchor: Vec3;
  readonly #axes: readonly Axis[];
  readonly #grabbed: Vec3 | undefined;

  /** @param plane The axes to move in, unless the grip has its own. */
  constructor(
    readonly grip: Grip,
    plane: readonly Axis[],
    view: View,
    from: Vec2,
  ) {
    const anchor = (this.#anchor = grip.anchor ?? grip.handle.position);
    this.#axes = (grip.axes ?? plane).filter(
      (axis) => grip.handle.axes.includes(axis) && directionOf(view, anchor, axis),
    );
    this.#grabbed = this.#meet(view, from);
  }

  get movable(): boolean {
    return this.#grabbed !== undefined;
  }

  /** What to store with the pointer here. The view may have changed since the press. */
  to(view: View, point: Vec2): Write[] {
    const [start, end] = [this.#grabbed, this.#meet(view, point)];
    if (!start || !end) return [];
    const shift: Shift = (axis, from) => {
      if (!this.#axes.includes(axis)) return from;
      const { x, y } = view.stepAt(this.#anchor, unit(axis));
      const pixelsPerUnit = Math.max(Math.abs(x), Math.abs(y));
      const distance = end[axis] - start[axis];
      return Math.abs(distance) * pixelsPerUnit < 0.5 ? from : roundTo(from + distance, decimalsFor(pixelsPerUnit));
    };
    return this.grip.move ? this.grip.move(shift) : this.grip.handle.move(shift);
  }

  #meet(view: View, point: Vec2): Vec3 | undefined {
    const [first, second] = this.#axes;
    if (!first) return undefined;
    const normal = second && AXES.find((axis) => axis !== first && axis !== second);
    return normal ? view.onPlane(point, this.#anchor, unit(normal)) : view.onLine(point, this.#anchor, unit(first));
  }
}

/** Moves a handle by `distance` along whichever of `axes` runs most nearly in a direction of the screen. */
export function nudge(handle: Handle, axes: readonly Axis[], view: View, toward: Vec2, distance: number): Write[] {
  // Left and right are always x. Under an isometric view x runs as much up the screen as z does.
  const axis = axes.find((candidate) => (candidate === 'x') === (toward.x !== 0));
  const direction = axis && directionOf(view, handle.position, axis);
  if (!direction) return [];
  const sign = Math.sign(direction.x * toward.x + direction.y * toward.y);
  return handle.move((along, from) => (along === axis ? addExactly(from, sign * distance) : from));
}
