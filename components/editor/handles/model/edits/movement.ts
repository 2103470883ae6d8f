import { lengthOf, plus, unit, ZERO } from '../../../../core/model/geometry.js';
import { addExactly, clamp, roundTo } from '../../../../core/model/numbers.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { directionOf, isEdgeOn } from '../gizmo.js';
import type { Grip, Handle, Move, Track, Write } from '../handle.js';
import { snap, type Snapping } from './snapping.js';
import { normalOf } from '../stored-vector.js';

/** The fewest decimals that tell one pixel from the next. */
export function decimalsFor(pixelsPerUnit: number): number {
  return clamp(Math.ceil(Math.log10(pixelsPerUnit) - 1e-9), 0, 12);
}

/** The pixels in one unit of each axis, at a point. */
export function pixelsAt(view: View, point: Vec3): Vec3 {
  const along = (axis: Axis): number => {
    const { x, y } = view.stepAt(point, unit(axis));
    return Math.max(Math.abs(x), Math.abs(y));
  };
  return { x: along('x'), y: along('y'), z: along('z') };
}

export function withoutTail(value: number): number {
  return roundTo(Number(value.toPrecision(14)), 10);
}

function liesOnAxis(way: Vec3): boolean {
  return AXES.filter((axis) => way[axis] !== 0).length === 1;
}

/** A move that rounds what it stores to what a pixel resolves, except along the `exact` axes. */
export function moveBy(by: Vec3, pixels: Vec3, exact: readonly Axis[] = [], grid?: number): Move {
  return {
    by,
    grid,
    step(from, change, unit) {
      if (change === 0) return from;
      const decimals = decimalsFor(Math.hypot(unit.x * pixels.x, unit.y * pixels.y, unit.z * pixels.z));
      if (!exact.some((axis) => unit[axis] !== 0)) return roundTo(from + change, decimals);
      // Under a scale or a turn, no short number may land on the spot.
      const isPlain = liesOnAxis(unit) && lengthOf(unit) === 1;
      return isPlain ? withoutTail(from + change) : roundTo(from + change, decimals + 2);
    },
    round: (value, scale) => roundTo(value, decimalsFor(Math.max(pixels.x, pixels.y, pixels.z) * Math.abs(scale))),
  };
}

/** Moves handles, each along the axes that it has. */
export function moveAll(handles: readonly Handle[], move: Move): Write[] {
  return handles.flatMap((handle) => {
    const by = { ...ZERO };
    for (const axis of handle.axes) by[axis] = move.by[axis];
    return handle.move({ ...move, by });
  });
}

export interface DragModifiers {
  /** Keeps to the axis along which the pointer has gone furthest. */
  readonly locks?: boolean;
  readonly snapping?: Snapping;
}

/** A drag of one grip. Each step starts from the values at the press, so nothing adds up. */
export class GripDrag {
  /** Lines in the world that explain the last step: to what it snapped to, or along its locked axis. */
  guides: (readonly [Vec3, Vec3])[] = [];
  readonly #anchor: Vec3;
  readonly #axes: readonly Axis[];
  readonly #grabbed: Vec3 | undefined;
  readonly #tracked: ReturnType<Track>;

  /**
   * @param plane The axes to move in, unless the grip has its own.
   * @param movers What moves, unless the grip has a move of its own.
   */
  constructor(
    readonly grip: Grip,
    plane: readonly Axis[],
    view: View,
    from: Vec2,
    readonly movers: readonly Handle[] = [grip.handle],
  ) {
    const { axes: free } = grip.handle;
    this.#anchor = grip.anchor ?? grip.handle.position;
    const wanted = (grip.axes ?? plane).filter((axis) => (grip.move ? free.length > 0 : free.includes(axis)));
    this.#axes = steerable(wanted, view, this.#anchor);
    this.#grabbed = grip.track ? undefined : this.#meet(view, from);
    this.#tracked = grip.track?.(view, from);
  }

  get movable(): boolean {
    return (this.#grabbed ?? this.#tracked) !== undefined;
  }

  /** What to store with the pointer here. The view may have changed since the press. */
  to(view: View, point: Vec2, { locks, snapping }: DragModifiers = {}): Write[] {
    if (this.#tracked) return this.#tracked(view, point, { locks, snapping });
    const [anchor, start, end] = [this.#anchor, this.#grabbed, this.#meet(view, point)];
    if (!start || !end) return [];
    const travel = plus(end, start, -1);
    const pixels = pixelsAt(view, plus(anchor, travel));
    if (!Number.isFinite(pixels.x + pixels.y + pixels.z)) return [];

    const reach = (axis: Axis): number => Math.abs(travel[axis]) * pixels[axis];
    const axes = locks ? [this.#axes.reduce((a, b) => (reach(b) > reach(a) ? b : a))] : this.#axes;
    const by = { ...ZERO };
    for (const axis of axes) if (reach(axis) >= 0.5) by[axis] = travel[axis];

    const snapped = snapping && !this.grip.offGrid ? snap(plus(anchor, by), axes, pixels, snapping) : undefined;
    // Several handles all go the same distance, so that their shape stays.
    const isRigid = !this.grip.move && this.movers.length > 1;
    const exact = AXES.filter((axis) => isRigid || snapped?.to[axis] !== undefined);
    for (const axis of axes) {
      const to = snapped?.to[axis];
      if (to !== undefined && (by[axis] !== 0 || snapped?.targets.length)) by[axis] = to - anchor[axis];
      else if (isRigid) by[axis] = roundTo(by[axis], decimalsFor(pixels[axis]));
    }

    const reached = plus(anchor, by);
    const ends = [...(locks ? [anchor] : []), ...(snapped?.targets ?? []).map(({ position }) => position)];
    this.guides = ends.map((each) => [reached, each]);
    const move = moveBy(by, pixels, exact, snapping?.grid);
    return this.grip.move ? this.grip.move(move) : moveAll(this.movers, move);
  }

  #meet(view: View, point: Vec2): Vec3 | undefined {
    const [first, second] = this.#axes;
    if (!first) return undefined;
    return second
      ? view.onPlane(point, this.#anchor, unit(normalOf(this.#axes)))
      : view.onLine(point, this.#anchor, unit(first));
  }
}

/** The axes that a pointer can steer along. Of a plane that is seen edge-on, that is only its more level one. */
function steerable(axes: readonly Axis[], view: View, at: Vec3): readonly Axis[] {
  const seen = axes.filter((axis) => directionOf(view, at, axis));
  if (!view.hasCamera) return seen;
  if (axes.length === 2 && !isEdgeOn(view, at, axes)) return axes;
  return seen.sort((a, b) => view.alignmentAt(at, a) - view.alignmentAt(at, b)).slice(0, 1);
}

/** A move by `distance` along whichever of `axes` runs most nearly in a direction of the screen, seen at a point. */
export function nudge(at: Vec3, axes: readonly Axis[], view: View, toward: Vec2, distance: number): Move | undefined {
  const agreement = (axis: Axis): number => {
    const { x = 0, y = 0 } = directionOf(view, at, axis) ?? {};
    return x * toward.x + y * toward.y;
  };
  const sideways = (axis: Axis): number => Math.abs(directionOf(view, at, axis)?.x ?? 0);
  // Left and right take the most level axis, and up and down the other. In an isometric view x and z are equally level.
  const [level, other] = axes.toSorted((a, b) =>
    Math.abs(sideways(b) - sideways(a)) < 1e-6 ? 0 : sideways(b) - sideways(a),
  );
  const axis = other && !toward.x ? other : level;
  // A lone axis answers only to the keys that point roughly along it.
  if (!axis || (!other && Math.abs(agreement(axis)) <= 0.4)) return undefined;
  const step = Math.sign(agreement(axis)) * distance;
  if (!step) return undefined;
  return {
    by: { ...ZERO, [axis]: step },
    step(from, change, unit) {
      if (change === 0) return from;
      // A stored number steps by the distance itself, whatever its scale. Under a turn, the step is one in the world.
      if (liesOnAxis(unit)) return addExactly(from, distance * Math.sign(change));
      return roundTo(from + change, decimalsFor(lengthOf(unit) / distance) + 2);
    },
    round: (value, scale) => roundTo(value, decimalsFor(Math.abs(scale) / distance)),
  };
}
