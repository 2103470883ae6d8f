import type { Vec2 } from '../model/vector.js';

/** The point halfway between two fingers, and their distance. A single finger has a spread of 0. */
export interface Pinch {
  readonly center: Vec2;
  readonly spread: number;
}

/**
 * The pinch of the fingers that are down, by pointer id in the order in which they landed. Only the first two count.
 * Compare only pinches of the same fingers. Otherwise a finger that lands or lifts makes the view jump.
 */
export function pinchOf(fingers: ReadonlyMap<number, Vec2>): Pinch {
  const [a, b = a] = [...fingers.values()] as [Vec2, Vec2?];
  return { center: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** The factor by which the fingers have spread. It is 1 for a single finger. */
export function scaleBetween(before: Pinch, after: Pinch): number {
  return before.spread > 0 && after.spread > 0 ? after.spread / before.spread : 1;
}
