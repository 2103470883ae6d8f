import type { Vec2 } from '../../../core/model/vector.js';
import type { CameraRig } from './camera-rig.js';
import type { CameraTraceEntry } from './trace.js';

const LENGTH = 120;

/** What a rig has done of late. */
export class Trail {
  /** The latest places of its camera, the oldest first. */
  points: readonly Vec2[] = [];
  /** The latest entry of its trace. */
  traced?: CameraTraceEntry;

  record(rig: CameraRig): void {
    const { x, y, zoom } = rig.internals.steering.motion.steady;
    const last = this.points.at(-1);
    if (last && Math.hypot(x - last.x, y - last.y) * zoom < 2) return;
    this.points = [...this.points, { x, y }].slice(-LENGTH);
  }

  clear(): void {
    this.points = [];
    this.traced = undefined;
  }
}
