import { lengthOf, plus, unit, ZERO } from '../../../../core/model/geometry.js';
import { addExactly, clamp, roundTo } from '../../../../core/model/numbers.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { offsetOf, viewIn, type Frame } from '../frame.js';
import { directionOf, isEdgeOn } from '../gizmos/arrows.js';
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
    this.#tracked = grip.frame ? this.#trackIn(grip.frame)(view, from) : grip.track?.(view, from);
    const wanted = (grip.axes ?? plane).filter((axis) => (grip.move ? free.length > 0 : free.includes(axis)));
    this.#axes = steerable(wanted, view, this.#anchor);
    this.#grabbed = grip.track || grip.frame ? undefined : meet(view, from, this.#anchor, this.#axes);
  }

  get movable(): boolean {
    return (this.#grabbed ?? this.#tracked) !== undefined;
  }

  /** What to store with the pointer here. The view may have changed since the press. */
  to(view: View, point: Vec2, { locks, snapping }: DragModifiers = {}): Write[] {
    if (this.#tracked) return this.#tracked(view, point, { locks, snapping });
    const [anchor, start, end] = [this.#anchor, this.#grabbed, meet(view, point, this.#anchor, this.#axes)];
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

  /** A move along the axes of a frame. Those do not follow the grid, so snapping makes it go by whole cells. */
  #trackIn(frame: Frame): Track {
    const anchor = this.#anchor;
    return (viewAtPress, from) => {
      const local = viewIn(viewAtPress, frame, anchor);
      const axes = local ? steerable(this.grip.axes ?? [], local, ZERO) : [];
      const start = local && meet(local, from, ZERO, axes);
      if (!start) return undefined;
      return (view, point, { locks, snapping }) => {
        const now = viewIn(view, frame, anchor);
        const end = now && meet(now, point, ZERO, axes);
        if (!end) return [];
        const [travel, grid] = [plus(end, start, -1), snapping?.grid];
        const kept = locks ? [axes.reduce((a, b) => (Math.abs(travel[b]) > Math.abs(travel[a]) ? b : a))] : axes;
        const along = { ...ZERO };
        for (const axis of kept) along[axis] = grid ? Math.round(travel[axis] / grid) * grid : travel[axis];
        const by = offsetOf(frame, along);
        const pixels = pixelsAt(view, plus(anchor, by));
        const finest = decimalsFor(Math.max(pixels.x, pixels.y, pixels.z));
        if (!Number.isFinite(finest)) return [];
        for (const axis of AXES) by[axis] = roundTo(by[axis], finest + (grid ? 2 : 0));
        return moveAll(this.movers, moveBy(by, pixels, AXES, grid));
      };
    };
  }
}

/** Where the pointer is on the line along one axis through a point, or in the plane of two. */
function meet(view: View, pointer: Vec2, through: Vec3, axes: readonly Axis[]): Vec3 | undefined {
  const [first, second] = axes;
  if (!first) return undefined;
  return second ? view.onPlane(pointer, through, unit(normalOf(axes))) : view.onLine(pointer, through, unit(first));
}

/** The axes that a pointer can steer along. Of a plane that is seen edge-on, that is only its more level one. */
function steerable(axes: readonly Axis[], view: View, at: Vec3): readonly Axis[] {
  const seen = axes.filter((axis) => directionOf(view, at, axis));
  if (!view.hasCamera) return seen;
  if (axes.length === 2 && !isEdgeOn(view, at, axes)) return axes;
  return seen.sort((a, b) => view.alignmentAt(at, a) - view.alignmentAt(at, b)).slice(0, 1);
}

/** An axis of the world, and 1 or -1 for the direction along it. */
export interface Way {
  readonly axis: Axis;
  readonly sign: number;
}

/** Whichever of `axes` runs most nearly in a direction of the screen, seen at a point. */
export function wayToward(at: Vec3, axes: readonly Axis[], view: View, toward: Vec2): Way | undefined {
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
  const sign = Math.sign(agreement(axis));
  return sign ? { axis, sign } : undefined;
}

/** A move by `distance` along the way that `wayToward` gives. */
export function nudge(at: Vec3, axes: readonly Axis[], view: View, toward: Vec2, distance: number): Move | undefined {
  const way = wayToward(at, axes, view, toward);
  if (!way || !distance) return undefined;
  return {
    by: { ...ZERO, [way.axis]: way.sign * distance },
    step(from, change, unit) {
      if (change === 0) return from;
      // A stored number steps by the distance itself, whatever its scale. Under a turn, the step is one in the world.
      if (liesOnAxis(unit)) return addExactly(from, distance * Math.sign(change));
      return roundTo(from + change, decimalsFor(lengthOf(unit) / distance) + 2);
    },
    round: (value, scale) => roundTo(value, decimalsFor(Math.abs(scale) / distance)),
  };
}
