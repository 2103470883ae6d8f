// The grips of a rectangle that is stored as a centre and a size. Dragging one side leaves the opposite side in place.
import { addExactly } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';

/** The part of a rectangle that a grip holds: -1, 0 or 1 along each of the rectangle's axes. */
export type Side = Readonly<Vec2>;

export const WHOLE: Side = { x: 0, y: 0 };

export const CORNERS: readonly Side[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** Each edge runs from the corner with the same index to the next corner. */
export const EDGES: readonly Side[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/**
 * The length along one axis after a grip has moved.
 * @param sign The grip's `Side` along that axis.
 * @param move Gives the grip's new coordinate from its old one. Both count from the opposite side.
 */
export function resizedLength(length: number, sign: number, move: (from: number) => number, least = 0): number {
  return sign ? Math.max(least, sign * move(sign * length)) : length;
}

/** The centre along one axis after the grip at `sign` has changed the length. */
export function centerAfterResize(center: number, sign: number, oldLength: number, newLength: number): number {
  const growth = addExactly(newLength, -oldLength);
  return growth ? addExactly(center, (sign * growth) / 2) : center;
}

/** The direction of a grip's resize cursor. `outward` points from the centre to the grip, on the screen. */
export function resizeDirection(side: Side, outward: Vec2): 'ew' | 'ns' | 'nwse' | 'nesw' {
  if (!side.x || !side.y) return side.x ? 'ew' : 'ns';
  return outward.x * outward.y >= 0 ? 'nwse' : 'nesw';
}
