// Turns, scales and mirrors of space. A `Basis` adds a position to one.
import { dot, lengthOf, plus, unit, ZERO } from '../../../core/model/geometry.js';
import { fromRows, invert, multiply } from '../../../core/model/matrix.js';
import { View } from '../../../core/model/view.js';
import { AXES, type Axis, type Vec3 } from '../../../core/model/vector.js';

/** Where one unit along each of its axes leads. Under a scale of 0, an axis leads nowhere. */
export type Frame = Readonly<Record<Axis, Vec3>>;

export const UNTURNED: Frame = { x: unit('x'), y: unit('y'), z: unit('z') };

export const DEGREE = Math.PI / 180;

/** A part of a vector that is smaller than this share of it is a rounding error. */
const NOISE = 1e-10;

/** An axis that is shorter than this counts as scaled to 0. */
const SHORTEST_AXIS = 1e-12;

/** The offset that some coordinates of a frame lead to. */
export function offsetOf({ x: a, y: b, z: c }: Frame, { x, y, z }: Vec3): Vec3 {
  return { x: a.x * x + b.x * y + c.x * z, y: a.y * x + b.y * y + c.y * z, z: a.z * x + b.z * y + c.z * z };
}

/** The frame `inner`, which counts in `outer`, as seen from outside both. */
export function within(outer: Frame, inner: Frame): Frame {
  if (outer === UNTURNED || inner === UNTURNED) return outer === UNTURNED ? inner : outer;
  return { x: offsetOf(outer, inner.x), y: offsetOf(outer, inner.y), z: offsetOf(outer, inner.z) };
}

export function scaledBy({ x, y, z }: Vec3): Frame {
  return { x: { ...ZERO, x }, y: { ...ZERO, y }, z: { ...ZERO, z } };
}

/** A turn from the first of two axes toward the second. Quarter turns are exact. */
export function turnedBy(radians: number, [first, second]: readonly [Axis, Axis]): Frame {
  if (radians === 0) return UNTURNED;
  const exact = (value: number): number => (Math.abs(value) < 1e-14 ? 0 : value);
  const [cos, sin] = [exact(Math.cos(radians)), exact(Math.sin(radians))];
  return {
    ...UNTURNED,
    [first]: { ...ZERO, [first]: cos, [second]: sin },
    [second]: { ...ZERO, [first]: -sin, [second]: cos },
  };
}

/**
 * The coordinates in a frame that lead to an offset. A frame that is scaled to 0 cannot reach every offset. They then
 * lead as near as they can, and are 0 for an axis that adds nothing.
 */
export function coordinatesIn(frame: Frame, offset: Vec3): Vec3 {
  if (frame === UNTURNED) return offset;
  // Gram-Schmidt: what each axis adds to those before it.
  const added: [Axis, Vec3][] = [];
  for (const axis of AXES) {
    const rest = added.reduce((left, [, way]) => plus(left, way, -dot(left, way) / dot(way, way)), frame[axis]);
    if (lengthOf(rest) > Math.max(SHORTEST_AXIS, NOISE * lengthOf(frame[axis]))) added.push([axis, rest]);
  }
  const coordinates = { ...ZERO };
  let left = offset;
  for (const [axis, way] of added.reverse()) {
    const amount = dot(left, way) / dot(way, way);
    if (Math.abs(amount) * lengthOf(frame[axis]) > NOISE * lengthOf(offset)) coordinates[axis] = amount;
    left = plus(left, frame[axis], -coordinates[axis]);
  }
  return coordinates;
}

/** The axes of the world that some axes of a frame have a part in. */
export function worldAxesOf(frame: Frame, axes: readonly Axis[]): readonly Axis[] {
  if (frame === UNTURNED) return axes;
  const runsAlong = (way: Vec3, axis: Axis): boolean =>
    Math.abs(way[axis]) > Math.max(SHORTEST_AXIS, NOISE * lengthOf(way));
  return AXES.filter((world) => axes.some((axis) => runsAlong(frame[axis], world)));
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

/** The same direction at a length of 1. A vector of no length stays so. */
export function normalized(way: Vec3): Vec3 {
  const length = lengthOf(way);
  return length > 0 ? { x: way.x / length, y: way.y / length, z: way.z / length } : way;
}

export function mapAxes({ x, y, z }: Frame, change: (way: Vec3) => Vec3): Frame {
  return { x: change(x), y: change(y), z: change(z) };
}

/** The view of the coordinates that count in a frame from a point. Nothing for a frame that is scaled to 0. */
export function viewIn(view: View, { x, y, z }: Frame, origin: Vec3): View | undefined {
  const row = (axis: Axis): [number, number, number, number] => [x[axis], y[axis], z[axis], origin[axis]];
  const matrix = multiply(view.matrix, fromRows(row('x'), row('y'), row('z')));
  return invert(matrix)?.every(Number.isFinite) ? new View(matrix, view.hasCamera) : undefined;
}
