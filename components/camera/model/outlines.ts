// The rectangles that the editor draws, in world units.
import type { Size, Vec2 } from '../../foundation/model/vector.js';
import { AREAS } from './areas.js';
import type { CameraRig } from './camera-rig.js';
import { bind } from './compile.js';
import type { CameraAreaType } from './types.js';

export type Bounds = Vec2 & Size;

/** The part of the world on show. */
export function viewBounds(rig: CameraRig): Bounds {
  const { viewport, pose } = rig;
  return { ...rig.toWorld({ x: 0, y: 0 }), width: viewport.width / pose.zoom, height: viewport.height / pose.zoom };
}

/** A profile's area with its defaults, if that is a rectangle which holds. */
export function areaBounds(area: unknown): Bounds | undefined {
  const { center, size } = (bind<CameraAreaType>(AREAS, 'camera-area', area)?.fields ?? {}) as Record<string, Vec2>;
  if (!center || !size || size.x < 0 || size.y < 0) return undefined;
  return { x: center.x - size.x / 2, y: center.y - size.y / 2, width: size.x, height: size.y };
}
