import type { Axis, Vec2, Vec3 } from './vector.js';

/** A box in the world, along its axes. */
export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** A rectangle on the screen. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const ZERO: Readonly<Vec3> = { x: 0, y: 0, z: 0 };

export function unit(axis: Axis): Vec3 {
  return { ...ZERO, [axis]: 1 };
}

/** `a + b * times`. */
export function plus(a: Vec3, b: Vec3, times = 1): Vec3 {
  return { x: a.x + b.x * times, y: a.y + b.y * times, z: a.z + b.z * times };
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function lengthOf({ x, y, z }: Vec3): number {
  return Math.hypot(x, y, z);
}

/** The box around one or more boxes. */
export function joinBoxes(boxes: readonly Box[]): Box {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const box of boxes) {
    min.x = Math.min(min.x, box.min.x);
    min.y = Math.min(min.y, box.min.y);
    min.z = Math.min(min.z, box.min.z);
    max.x = Math.max(max.x, box.max.x);
    max.y = Math.max(max.y, box.max.y);
    max.z = Math.max(max.z, box.max.z);
  }
  return { min, max };
}

export function boxAt(point: Vec3): Box {
  return { min: point, max: point };
}

export function boxAround(points: readonly Vec3[]): Box {
  return joinBoxes(points.map(boxAt));
}

export function rectAround(points: readonly Vec2[], margin = 0): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function cornersOf({ left, top, right, bottom }: Rect): Vec2[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return (
    outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom
  );
}

/** How far a point is from a polygon: 0 inside. Two corners make a segment, and one a point. */
export function distanceToPolygon(point: Vec2, corners: readonly Vec2[]): number {
  let inside = false;
  let nearest = Infinity;
  corners.forEach((a, index) => {
    const b = corners[(index + 1) % corners.length]!;
    const [dx, dy, px, py] = [b.x - a.x, b.y - a.y, point.x - a.x, point.y - a.y];
    const along = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
    nearest = Math.min(nearest, Math.hypot(px - dx * along, py - dy * along));
    if (a.y > point.y !== b.y > point.y && px < (dx * py) / dy) inside = !inside;
  });
  return inside && corners.length > 2 ? 0 : nearest;
}
