import type { Axis, Vec3 } from '../../../core/model/vector.js';

/** A box that stands in a 2.5D street. A stored transform with a `size` is one. */
export interface Box25D {
  /** The middle of its base. */
  readonly position: Readonly<Vec3>;
  /** Its full width, its height and the depth of its lane. */
  readonly size: Readonly<Vec3>;
  /** Multiplies the size. By default 1. */
  readonly scale?: number;
  /** An area of the floor, which hits at any height. */
  readonly floorLocked?: boolean;
}

/** Whether two boxes share room in x, in height and in depth. Boxes that only touch do not. */
export function overlaps25d(a: Box25D, b: Box25D): boolean {
  const side = ({ size, scale = 1 }: Box25D, axis: Axis): number => size[axis] * scale;
  const meets = (axis: Axis): boolean =>
    2 * Math.abs(a.position[axis] - b.position[axis]) < side(a, axis) + side(b, axis);
  const reaches = (low: Box25D, high: Box25D): boolean => high.position.y < low.position.y + side(low, 'y');
  return meets('x') && meets('z') && Boolean(a.floorLocked || b.floorLocked || (reaches(a, b) && reaches(b, a)));
}
