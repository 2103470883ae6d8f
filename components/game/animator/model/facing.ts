import { FACINGS, type Facing } from '../../../formats/animator-defaults.js';
import type { Vec2 } from '../../../core/model/vector.js';

const signOf = (facing: Facing, less: string, more: string): number => +facing.includes(more) - +facing.includes(less);

/** A vector for each direction, with y down. Those of the diagonals are longer than 1. */
export const FACING_VECTORS = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ FACINGS.map((facing) => [
    facing,
    { x: signOf(facing, 'left', 'right'), y: signOf(facing, 'up', 'down') },
  ]),
) as Readonly<Record<Facing, Vec2>>;

/** Angles that differ by less than this many radians are a tie. */
const TIE = 1e-9;

export function mirrorOf(facing: Facing): Facing {
  return FACINGS[(12 - FACINGS.indexOf(facing)) % 8]!;
}

/** Which way a character was told to face. Each state shows the nearest of the directions that it has. */
export class Heading {
  direction: Facing;
  #angle = 0;
  /** The side that it last faced: 1 for right, and -1 for left. */
  #side = 1;

  constructor(direction: Facing = 'down') {
    this.direction = direction;
    this.aim(FACING_VECTORS[direction]);
  }

  /** A zero vector changes nothing. */
  aim({ x, y }: Vec2): void {
    if (x || y) this.#angle = Math.atan2(y, x);
    if (x) this.#side = Math.sign(x);
  }

  /**
   * Turns to the nearest of `choices`. A tie keeps the current direction if that is one of the tied, since any other would
   * show the character walking backwards. Otherwise the more sideways one wins.
   */
  choose(choices: readonly Facing[]): Facing {
    let best = this.direction;
    let least = Infinity;
    for (const choice of choices) {
      const { x, y } = FACING_VECTORS[choice];
      const angle = Math.abs(Math.atan2(y, x) - this.#angle);
      const preference = choice === this.direction ? 2 : (x * this.#side) / Math.hypot(x, y);
      const distance = Math.min(angle, 2 * Math.PI - angle) - preference * TIE;
      if (distance >= least) continue;
      least = distance;
      best = choice;
    }
    return (this.direction = best);
  }
}
