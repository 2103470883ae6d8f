import type { Vec2 } from '../../../core/model/vector.js';
import { project, type WorldFrame, type WorldPoint } from './world.js';

export const FLOAT_KINDS = ['damage', 'critical', 'heal'] as const;

export type FloatKind = (typeof FLOAT_KINDS)[number];

export const MAX_FLOATS = 2000;
export const MAX_FLOAT_LENGTH = 64;
export const FLOAT_SECONDS = 1;

/** How many of the newest numbers are looked at to find a free lane. */
const LANES = 15;
/** A number has left its spot after this many seconds. */
const CROWDED_SECONDS = 0.45;

/** One floating number. `x`, `y` and `z` are the world point from which it rises. */
export interface Float {
  text: string;
  kind: FloatKind;
  x: number;
  y: number;
  z: number;
  age: number;
  /** Its place in the fan of the numbers at one spot. It is -1 until the number is first drawn. */
  lane: number;
  /** Where its world point was on the layer when it was first drawn. */
  readonly start: Vec2;
}

/** The floating numbers of one HUD, oldest first. Their records are reused, in a ring. */
export class FloatPool {
  count = 0;
  readonly #ring: Float[] = [];
  #first = 0;

  at(index: number): Float {
    return this.#ring[(this.#first + index) % MAX_FLOATS]!;
  }

  /** In a full pool the oldest number, which has faded the most, gives way. */
  add(text: string, kind: FloatKind, { x, y, z = 0 }: WorldPoint): void {
    if (this.count === MAX_FLOATS) this.#dropOldest();
    const float = (this.#ring[(this.#first + this.count++) % MAX_FLOATS] ??= { start: { x: 0, y: 0 } } as Float);
    Object.assign(float, { text, kind, x, y, z, age: 0, lane: -1 });
  }

  /** Ages the numbers, and gives each new one a lane that no recent number within `near` design pixels has. */
  advance(seconds: number, frame: WorldFrame | undefined, near: number): void {
    for (let index = 0; index < this.count; index++) {
      const float = this.at(index);
      if (float.lane >= 0) float.age += seconds;
      else {
        if (frame) project(float.start, float, frame);
        float.lane = this.#freeLane(index, near);
      }
    }
    while (this.count > 0 && this.at(0).age >= FLOAT_SECONDS) this.#dropOldest();
    if (this.count === 0) this.clear();
  }

  clear(): void {
    this.count = this.#first = 0;
  }

  #dropOldest(): void {
    this.#first = (this.#first + 1) % MAX_FLOATS;
    this.count--;
  }

  #freeLane(index: number, near: number): number {
    const { x, y } = this.at(index).start;
    let taken = 0;
    for (let other = Math.max(0, index - LANES + 1); other < index; other++) {
      const { start, age, lane } = this.at(other);
      if (age < CROWDED_SECONDS && Math.abs(start.x - x) < near && Math.abs(start.y - y) < near) taken |= 1 << lane;
    }
    let lane = 0;
    while (taken & (1 << lane)) lane++;
    return lane;
  }
}

/** How a number looks at its age. `x` counts in widths of the number, and `y` in its heights. */
export interface FloatPose extends Vec2 {
  scale: number;
  opacity: number;
}

/** Writes into `pose`. A still number neither rises nor pops: it stands in its lane, and fades. */
export function poseFloat(pose: FloatPose, { age, lane, kind }: Float, isStill: boolean): void {
  const life = age / FLOAT_SECONDS;
  // Lanes go middle, left, right, and then the same in the row above.
  const [column, row] = [((lane + 1) % 3) - 1, Math.floor(lane / 3)];
  const spread = isStill ? 1 : 1 - (1 - Math.min(1, life * 4)) ** 3;
  const rise = isStill ? 0 : 1 - (1 - life) ** 3;
  pose.x = -column * spread;
  pose.y = -(rise * 1.3 + (row * 0.8 - Math.abs(column) * 0.25) * spread);
  pose.scale = isStill ? 1 : 1 + (kind === 'critical' ? 0.8 : 0.4) * Math.max(0, 1 - life / 0.12) ** 2;
  pose.opacity = Math.min(1, (1 - life) / 0.3);
}
