import type { Vec2 } from '../../../../core/model/vector.js';
import { AREA_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { abs, max, min, sqrt } from '../points.js';
import { polygon } from './polygon.js';
import { rect } from './rect.js';
import { rooms } from './rooms.js';
import { stopAtWall } from './stop-at-wall.js';
import type { CameraAreaType } from '../types.js';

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

export const AREAS = [rect, circle, polygon, rooms];
