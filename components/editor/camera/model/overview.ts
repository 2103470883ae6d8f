import type { Box } from '../../../core/model/geometry.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { safeZoom } from '../../../game/camera/model/points.js';
import type { CameraPose } from '../../../game/camera/model/types.js';

/** How many screens an overview is across, where the level's size is not known or is above the most. */
const SCREENS = 5;
const MAX_SCREENS = 10;
const MARGIN = 1.15;

/** A pose that shows the whole level, or else the surroundings of the camera. */
export function overviewOf(rig: CameraRig, level: Box | undefined): CameraPose {
  const { steady, viewport } = rig.internals.steering.motion;
  if (level) {
    const { min, max } = level;
    const zoom = Math.min(viewport.width / (max.x - min.x), viewport.height / (max.y - min.y), steady.zoom) / MARGIN;
    if (zoom * MAX_SCREENS > steady.zoom) return { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, zoom };
  }
  return { x: steady.x, y: steady.y, zoom: steady.zoom / SCREENS };
}

/** A pose, zoomed about a world point. */
export function zoomedAbout({ x, y, zoom }: CameraPose, point: Vec2, factor: number): CameraPose {
  return { x: point.x + (x - point.x) / factor, y: point.y + (y - point.y) / factor, zoom: safeZoom(zoom * factor) };
}
