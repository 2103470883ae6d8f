import type { Vec2 } from '../../foundation/model/vector.js';
import type { CameraRig } from './camera-rig.js';

const LENGTH = 120;

/** The latest places of a rig's camera, the oldest first. */
export class Trail {
  points: readonly Vec2[] = [];

  record(rig: CameraRig): void {
    const { x, y, zoom } = rig.workings.steering.motion.steady;
    const last = this.points.at(-1);
    if (last && Math.hypot(x - last.x, y - last.y) * zoom < 2) return;
    this.points = [...this.points, { x, y }].slice(-LENGTH);
  }

  clear(): void {
    this.points = [];
  }
}
