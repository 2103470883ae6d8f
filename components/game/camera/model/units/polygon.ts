import type { Vec2 } from '../../../../core/model/vector.js';
import { AREA_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { readVector } from '../fields.js';
import { abs, max, min, Pose, sqrt } from '../points.js';
import { stopAtWall } from './stop-at-wall.js';
import type { CameraAreaType } from '../types.js';

/** A side from (x, y), along the unit vector (dx, dy), with the inside toward (-dy, dx). */
interface Side extends Vec2 {
  dx: number;
  dy: number;
  length: number;
  /** The wall that the view's centre meets is the side moved inward by `inset`, from `low` to `high` along it. */
  inset: number;
  low: number;
  high: number;
}

export interface PolygonFields {
  points: readonly Vec2[];
  contain: string;
  edge: string;
  sides: readonly Side[];
  convex: boolean;
  /** The size of its bounding box. */
  span: Vec2;
  /** The size of view for which the walls were placed. That is slow, so it is done again only for another size. */
  fitted: Pose;
}

const SLACK = 1e-7;

/** Places the walls for a view of `size`, scaled by its `zoom`. Returns whether they leave any room. */
function placeWalls(sides: readonly Side[], size: Pose): boolean {
  const isInset = (size.x + size.y) * size.zoom > 0;
  for (let index = 0; index < sides.length; index++) {
    const side = sides[index]!;
    side.inset = ((abs(side.dy) * size.x + abs(side.dx) * size.y) * size.zoom) / 2;
  }
  let hasRoom = false;
  for (let index = 0; index < sides.length; index++) {
    const side = sides[index]!;
    const { x, y, dx, dy, inset } = side;
    side.low = isInset ? -Infinity : 0;
    side.high = isInset ? Infinity : side.length;
    // Each of the other walls cuts this one short.
    for (let next = 0; isInset && side.low <= side.high + SLACK && next < sides.length; next++) {
      const other = sides[next]!;
      const slope = dy * other.dx - dx * other.dy;
      const room = (y + dx * inset - other.y) * other.dx - (x - dy * inset - other.x) * other.dy - other.inset;
      if (slope > SLACK) side.low = max(side.low, -room / slope);
      else if (slope < -SLACK) side.high = min(side.high, -room / slope);
      else if (room < -SLACK) {
        side.low = Infinity;
        side.high = -Infinity;
      }
    }
    hasRoom ||= side.low <= side.high + SLACK;
  }
  return hasRoom;
}

/** A view that is too large gets the walls of the largest one of its shape that would fit. */
function fitWalls(sides: readonly Side[], size: Pose): void {
  let scale = 0;
  for (let stride = 1; stride > 1e-9; stride /= 2) {
    size.zoom = scale + stride;
    if (placeWalls(sides, size)) scale += stride;
    if (scale === 1) return;
  }
  size.zoom = scale;
  placeWalls(sides, size);
}

/** Moves a point that is outside the walls to the nearest place on them. */
function keepWithinWalls({ sides, fitted }: PolygonFields, point: Vec2): void {
  // Only a convex polygon has its walls moved inward.
  const isInset = fitted.x + fitted.y > 0;
  let inside = isInset;
  let best = Infinity;
  let nearestX = 0;
  let nearestY = 0;
  for (let index = 0; index < sides.length; index++) {
    const { x, y, dx, dy, inset, low, high } = sides[index]!;
    const depth = (point.y - y) * dx - (point.x - x) * dy - inset;
    if (isInset) inside &&= depth >= 0;
    // Counts the sides that a ray to the right crosses.
    else if (y > point.y !== sides[(index + 1) % sides.length]!.y > point.y && depth * dy > 0) inside = !inside;

    const along = min(max((point.x - x) * dx + (point.y - y) * dy, low), high);
    const footX = x - dy * inset + dx * along;
    const footY = y + dx * inset + dy * along;
    const distance = (footX - point.x) * (footX - point.x) + (footY - point.y) * (footY - point.y);
    if (low > high + SLACK || !(distance < best)) continue;
    best = distance;
    nearestX = footX;
    nearestY = footY;
  }
  if (inside || best === Infinity) return;
  point.x = nearestX;
  point.y = nearestY;
}

export const polygon: CameraAreaType<PolygonFields> = {
  kind: 'camera-area',
  type: 'polygon',
  defaults: { ...AREA_DEFAULTS.polygon, points: [] },
  prepare(fields) {
    const points = (fields.points as unknown[]).flatMap((point) => readVector(point) ?? []);
    const after = (index: number): Vec2 => points[(index + 1) % points.length]!;
    const area = points.reduce((sum, { x, y }, index) => sum + x * after(index).y - y * after(index).x, 0);
    if (area < 0) points.reverse();
    const sides = points.flatMap(({ x, y }, index) => {
      const [dx, dy] = [after(index).x - x, after(index).y - y];
      const length = sqrt(dx * dx + dy * dy);
      return length > 0 && points.length > 2
        ? { x, y, dx: dx / length, dy: dy / length, length, inset: 0, low: 0, high: length }
        : [];
    });
    const span = (axis: 'x' | 'y'): number => {
      const values = points.map((point) => point[axis]);
      // A flat one holds no view, and so is a rail for its centre.
      return area === 0 ? 0 : max(...values) - min(...values);
    };
    const convex = sides.every(({ x, y, dx, dy }) => points.every((to) => (to.y - y) * dx - (to.x - x) * dy > -SLACK));
    return { sides, convex, span: { x: span('x'), y: span('y') }, fitted: new Pose() };
  },
  confine(fields, point, view, from) {
    const { sides, convex, span, fitted, contain, edge } = fields;
    if (sides.length === 0) return;
    if (from && edge === 'stop') stopAtWall(polygon, fields, point, view, from);
    const viewShare = convex && contain !== 'center' ? 1 : 0;
    const width = min(view.width, span.x) * viewShare;
    const height = min(view.height, span.y) * viewShare;
    if (width !== fitted.x || height !== fitted.y) {
      fitted.x = width;
      fitted.y = height;
      fitWalls(sides, fitted);
    }
    keepWithinWalls(fields, point);
  },
};
