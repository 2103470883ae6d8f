// The shapes that the editor draws, in world units.
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { readVector } from '../../../game/camera/model/fields.js';
import type { PolygonFields } from '../../../game/camera/model/units/polygon.js';

export type Bounds = Vec2 & Size;

/** Beyond any area, so that a point this far out lands on the area's rim. */
const FAR = 1e7;
const RIM_POINTS = 120;

/** The part of the world on show. */
export function viewBounds(rig: CameraRig): Bounds {
  const { viewport, pose } = rig;
  return { ...rig.toWorld({ x: 0, y: 0 }), width: viewport.width / pose.zoom, height: viewport.height / pose.zoom };
}

export function cornersOf({ x, y, width, height }: Bounds): Vec2[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The rim of the area in force. But for a polygon's, it is found by asking the area, so a user's type has one too. */
export function areaOutline(rig: CameraRig): readonly Vec2[] | undefined {
  const { area } = rig.internals.steering.motion;
  if (!area) return undefined;
  const { sides } = area.fields as Partial<PolygonFields>;
  if (area.type.prepare && sides) return sides.length > 0 ? sides : undefined;

  const rim: Vec2[] = [];
  for (let index = 0; index < RIM_POINTS; index++) {
    const angle = ((index + 0.5) / RIM_POINTS) * 2 * Math.PI;
    const point = { x: Math.cos(angle) * FAR, y: Math.sin(angle) * FAR };
    area.type.confine(area.fields, point, { width: 0, height: 0 });
    if (!readVector(point) || Math.hypot(point.x, point.y) > FAR * 0.999999) continue;
    if (point.x !== rim.at(-1)?.x || point.y !== rim.at(-1)?.y) rim.push(point);
  }
  return rim.length > 2 ? rim : undefined;
}
