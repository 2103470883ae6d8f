import { clamp } from '../../../../core/model/numbers.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { AREA_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { abs, max, min, sqrt } from '../points.js';
import { polygon } from './polygon.js';
import { stopAtWall } from './stop-at-wall.js';
import type { CameraAreaType } from '../types.js';

/** The share of a path along one axis that lies before the wall. An axis with no room does not stop the other. */
function shareBeforeWall(from: number, to: number, center: number, reach: number): number {
  const wall = clamp(to, center - reach, center + reach);
  return reach === 0 || wall === to ? 1 : (wall - from) / (to - from);
}

const rect: CameraAreaType<{ center: Vec2; size: Vec2; contain: string; edge: string }> = {
  kind: 'camera-area',
  type: 'rect',
  defaults: AREA_DEFAULTS.rect,
  confine({ center, size, contain, edge }, point, view, from) {
    if (size.x < 0 || size.y < 0) return;
    const viewShare = contain === 'center' ? 0 : 1;
    const reachX = max(0, size.x - view.width * viewShare) / 2;
    const reachY = max(0, size.y - view.height * viewShare) / 2;
    if (from && edge === 'stop') {
      const x = clamp(from.x, center.x - reachX, center.x + reachX);
      const y = clamp(from.y, center.y - reachY, center.y + reachY);
      const share = min(shareBeforeWall(x, point.x, center.x, reachX), shareBeforeWall(y, point.y, center.y, reachY));
      if (share < 1) {
        point.x = x + (point.x - x) * share;
        point.y = y + (point.y - y) * share;
      }
    }
    // Spelled out, because a number that crosses a call may be boxed, and this runs on every frame.
    point.x = min(max(point.x, center.x - reachX), center.x + reachX);
    point.y = min(max(point.y, center.y - reachY), center.y + reachY);
  },
};

const circle: CameraAreaType<{ center: Vec2; radius: number; contain: string; edge: string }> = {
  kind: 'camera-area',
  type: 'circle',
  defaults: AREA_DEFAULTS.circle,
  confine(fields, point, view, from) {
    const { center, radius, contain, edge } = fields;
    if (radius < 0) return;
    if (from && edge === 'stop') stopAtWall(circle, fields, point, view, from);
    const viewShare = contain === 'center' ? 0 : 0.5;
    const halfX = view.width * viewShare;
    const halfY = view.height * viewShare;
    // The corner that is farthest from the centre decides.
    const cornerX = abs(point.x - center.x) + halfX;
    const cornerY = abs(point.y - center.y) + halfY;
    const scale = radius / sqrt(cornerX * cornerX + cornerY * cornerY);
    if (!(scale < 1)) return;
    const x = min(cornerX * scale, sqrt(max(0, radius * radius - halfY * halfY))) - halfX;
    const y = min(cornerY * scale, sqrt(max(0, radius * radius - halfX * halfX))) - halfY;
    point.x = center.x + Math.sign(point.x - center.x) * max(0, x);
    point.y = center.y + Math.sign(point.y - center.y) * max(0, y);
  },
};

export const AREAS = [rect, circle, polygon];
