// The shapes that the editor draws, in world units.
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { readVector } from '../../../game/camera/model/fields.js';
import { roomsOf } from '../../../game/camera/model/units/rooms.js';
import { ROOM_DEFAULTS } from '../../../formats/camera/profile-defaults.js';
import type { PolygonFields } from '../../../game/camera/model/units/polygon.js';

export type Bounds = Vec2 & Size;

/** Beyond any area, so that a point this far out lands on the area's rim. */
const FAR = 1e7;
const RIM_POINTS = 120;

/** The part of the world that the camera shows, also while the editor has zoomed the game out. */
export function viewBounds(rig: CameraRig): Bounds {
  const { viewport, editorPose, steady, shown } = rig.internals.steering.motion;
  const { x, y, zoom } = editorPose ? steady : shown;
  const [width, height] = [viewport.width / zoom, viewport.height / zoom];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The size of one screen in world units, for a new room. */
export function screenOf(rig: CameraRig): Size {
  const { width, height } = viewBounds(rig);
  const side = (length: number): number => (length >= 100 ? Math.round(length) : length);
  return width * height > 0
    ? { width: side(width), height: side(height) }
    : { width: ROOM_DEFAULTS.size.x, height: ROOM_DEFAULTS.size.y };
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

/** The rim of the area in force, or those of all its rooms. */
export function areaOutlines(rig: CameraRig): (readonly Vec2[])[] {
  const rooms = roomsOf(rig.internals.steering.motion.area)?.rooms;
  if (!rooms) return [areaOutline(rig)].filter((rim) => rim !== undefined);
  return rooms.map(({ center, size }) =>
    cornersOf({ x: center.x - size.x / 2, y: center.y - size.y / 2, width: size.x, height: size.y }),
  );
}
