import type { Vec2 } from '../../../../core/model/vector.js';
import { readVector } from '../fields.js';
import type { CameraMeasure } from '../types.js';

/** Keeps the input that has not been let through yet. Pixels and notches add up, and ratios multiply. */
export class Gatherer {
  #held: Vec2 = { x: 0, y: 0 };

  /** Adds an amount, and returns the part of the total that `release` lets through. */
  pass(amount: Vec2, measure: CameraMeasure | undefined, release: (total: Vec2) => Vec2): Vec2 {
    const held = this.#held;
    const isRatio = measure === 'ratio';
    const total = { x: held.x + amount.x * (isRatio ? 1 + held.x : 1), y: held.y + amount.y };
    const released = release(total);
    const rest = { x: (total.x - released.x) / (isRatio ? 1 + released.x : 1), y: total.y - released.y };
    this.#held = readVector(rest) ?? { x: 0, y: 0 };
    return released;
  }
}
