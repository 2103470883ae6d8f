import type { Vec2 } from '../../foundation/model/vector.js';
import { readVector } from './fields.js';
import { abs, max, min, Pose, sqrt } from './points.js';
import { stopAtWall } from './stop-at-wall.js';
import type { CameraAreaType } from './types.js';

/** A side from (x, y), along the unit vector (dx, dy), with the inside toward (-dy, dx). */
export interface Side extends Vec2 {
  dx: number;
  dy: number;
  length: number;
}

export interface PolygonFields {
  points: readonly Vec2[];
  contain: string;
  edge: string;
  sides: readonly Side[];
  convex: boolean;
  /** The size of its bounding box. */
  span: Vec2;
}

const SLACK = 1e-7;

/** Half the size of what has to stay inside, and the nearest place for it that a search has found. */
const half = new Pose();
const nearest = new Pose();

/** Finds the allowed point that is nearest to this one. Returns false where there is no room for `half`. */
function search(sides: readonly Side[], point: Vec2): boolean {
  const isInset = half.x + half.y > 0;
  let best = Infinity;
  let enclosed = false;
  let clear = true;
  for (let index = 0; index < sides.length; index++) {
    const { x, y, dx, dy, length } = sides[index]!;
    const inset = abs(dy) * half.x + abs(dx) * half.y;
    const depth = (point.y - y) * dx - (point.x - x) * dy - inset;
    clear &&= depth >= 0;
    // Counts the sides that a ray to the right crosses.
    if (y > point.y !== sides[(index + 1) % sides.length]!.y > point.y && depth * dy > 0) enclosed = !enclosed;

    // The part of this side, moved inward, that the others leave.
    const startX = x - dy * inset;
    const startY = y + dx * inset;
    let low = isInset ? -Infinity : 0;
    let high = isInset ? Infinity : length;
    for (let next = 0; isInset && next < sides.length; next++) {
      const other = sides[next]!;
      const slope = dy * other.dx - dx * other.dy;
      const room =
        (startY - other.y) * other.dx - (startX - other.x) * other.dy - abs(other.dy) * half.x - abs(other.dx) * half.y;
      if (slope > SLACK) low = max(low, -room / slope);
      else if (slope < -SLACK) high = min(high, -room / slope);
      else if (room < -SLACK) high = -Infinity;
    }
    const along = min(max((point.x - x) * dx + (point.y - y) * dy, low), high);
    const footX = startX + dx * along;
    const footY = startY + dy * along;
    const distance = (footX - point.x) * (footX - point.x) + (footY - point.y) * (footY - point.y);
    if (low > high + SLACK || !(distance < best)) continue;
    best = distance;
    nearest.x = footX;
    nearest.y = footY;
  }
  if (isInset ? clear : enclosed) {
    nearest.x = point.x;
    nearest.y = point.y;
  }
  return best < Infinity;
}

export const polygon: CameraAreaType<PolygonFields> = {
  kind: 'camera-area',
  type: 'polygon',
  defaults: { points: [], contain: 'view', edge: 'slide' },
  prepare(fields) {
    const points = (fields.points as unknown[]).flatMap((point) => readVector(point) ?? []);
    const after = (index: number): Vec2 => points[(index + 1) % points.length]!;
    const area = points.reduce((sum, { x, y }, index) => sum + x * after(index).y - y * after(index).x, 0);
    if (area < 0) points.reverse();
    const sides = points.flatMap(({ x, y }, index) => {
      const [dx, dy] = [after(index).x - x, after(index).y - y];
      const length = sqrt(dx * dx + dy * dy);
      return length > 0 && points.length > 2 ? { x, y, dx: dx / length, dy: dy / length, length } : [];
    });
    const span = (axis: 'x' | 'y'): number => {
      const values = points.map((point) => point[axis]);
      return max(...values) - min(...values);
    };
    const convex = sides.every(({ x, y, dx, dy }) => points.every((to) => (to.y - y) * dx - (to.x - x) * dy > -SLACK));
    return { sides, convex, span: { x: span('x'), y: span('y') } };
  },
  confine(fields, point, view, from) {
    const { sides, convex, span, contain, edge } = fields;
    if (sides.length === 0) return;
    if (from && edge === 'stop') stopAtWall(polygon, fields, point, view, from);
    const viewShare = convex && contain !== 'center' ? 0.5 : 0;
    const halfX = min(view.width, span.x) * viewShare;
    const halfY = min(view.height, span.y) * viewShare;
    // A view that is too large goes where the largest one of its shape would fit.
    let { x, y } = sides[0]!;
    for (let scale = 0, stride = 1; scale < 1 && stride > 1e-9; stride /= 2) {
      half.x = halfX * (scale + stride);
      half.y = halfY * (scale + stride);
      if (!search(sides, point)) continue;
      scale += stride;
      x = nearest.x;
      y = nearest.y;
    }
    point.x = x;
    point.y = y;
  },
};
