import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { abs, Pose } from '../points.js';
import type { CameraAreaType } from '../types.js';

/** Pulls a goal back to where its path first leaves an area. It walks in 64 strides, and halves the one that fails. */
export function stopAtWall<Fields>(
  area: CameraAreaType<Fields>,
  fields: Fields,
  point: Vec2,
  view: Size,
  from: Vec2,
): void {
  const start = new Pose();
  start.set(from);
  area.confine(fields, start, view);
  const path = { x: point.x - start.x, y: point.y - start.y };
  let share = 0;
  for (let stride = 1 / 64; share < 1 && stride > 1e-12;) {
    const x = (point.x = start.x + path.x * (share + stride));
    const y = (point.y = start.y + path.y * (share + stride));
    area.confine(fields, point, view);
    if (abs(point.x - x) + abs(point.y - y) < 1e-6) share += stride;
    else stride /= 2;
  }
}
