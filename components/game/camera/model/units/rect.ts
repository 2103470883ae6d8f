import { clamp } from '../../../../core/model/numbers.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { AREA_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { max, min } from '../points.js';
import type { CameraAreaType } from '../types.js';

export interface RectFields {
  readonly center: Vec2;
  readonly size: Vec2;
  readonly contain: string;
  readonly edge: string;
}

/** The share of a path along one axis that lies before the wall. An axis with no room does not stop the other. */
function shareBeforeWall(from: number, to: number, center: number, reach: number): number {
  const wall = clamp(to, center - reach, center + reach);
  return reach === 0 || wall === to ? 1 : (wall - from) / (to - from);
}

export const rect: CameraAreaType<RectFields> = {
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
