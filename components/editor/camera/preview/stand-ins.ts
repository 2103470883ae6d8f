import { FrameTask } from '../../../core/frame-clock.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { wantedTargets } from '../model/activity.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { roomsOf } from '../../../game/camera/model/units/rooms.js';

/** Gives the editor's own rig a sample target for each name in the profile, and can move those targets. */
export class StandIns {
  names: readonly string[] = [];
  readonly #rig: CameraRig;
  #time = 0;
  readonly #walk = new FrameTask((seconds) => {
    const [before, after] = [this.#time, (this.#time += Math.min(seconds, 0.1))];
    this.names.forEach((name, index) => {
      const [from, to] = [stroll(before, index), stroll(after, index)];
      this.moveBy(name, { x: to.x - from.x, y: to.y - from.y });
    });
    return this.names.length > 0;
  });

  constructor(rig: CameraRig) {
    this.#rig = rig;
  }

  get walking(): boolean {
    return this.#walk.requested;
  }

  set walking(walking: boolean) {
    if (walking) this.#walk.request();
    else this.#walk.cancel();
  }

  /** Follows a change of profile. A target that the page has set is left to the page. */
  sync(): void {
    const rig = this.#rig;
    const wanted = wantedTargets(rig);
    for (const name of this.names) if (!wanted.includes(name)) rig.setTarget(name, null);
    this.names = wanted.filter((name) => this.names.includes(name) || !rig.internals.steering.find(name));
    this.names.forEach((name, index) => {
      if (rig.internals.steering.find(name)) return;
      rig.setTarget(name, home(rig, index));
      if (index === 0 && rig.room !== undefined) rig.pose = home(rig, index);
    });
  }

  reset(): void {
    this.#time = 0;
    this.names.forEach((name, index) => this.#rig.setTarget(name, home(this.#rig, index)));
  }

  moveBy(name: string, step: Vec2): void {
    const at = this.#rig.internals.steering.find(name)?.next;
    if (at) this.#rig.setTarget(name, { x: at.x + step.x, y: at.y + step.y });
  }
}

/** The first stands at the origin, or in the middle of the first room. */
function home(rig: CameraRig, index: number): Vec2 {
  const { x, y } = roomsOf(rig.internals.steering.motion.area)?.rooms[0]?.center ?? { x: 0, y: 0 };
  return { x: x + index * 220, y: y + (index % 2 ? 60 : 0) };
}

/** A figure of eight, at another pace for each. */
function stroll(seconds: number, index: number): Vec2 {
  const angle = seconds * (index % 2 ? -0.45 : 0.6) * (1 + index * 0.1);
  return { x: 520 * Math.sin(angle), y: 150 * Math.sin(2 * angle) };
}
