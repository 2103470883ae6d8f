import { clamp } from '../../../core/model/numbers.js';

/** How long the trail of a loss stands still before it drains. */
const HOLD_SECONDS = 0.4;
/** How much of the whole meter the trail drains in a second. */
const DRAIN_RATE = 0.7;
const GLOW_SECONDS = 0.35;
/** A loss of less than this share of the meter is a steady drain, as of stamina. It does not hold the trail again. */
const HIT_SHARE = 0.02;

/** What a meter remembers of its last changes: the trail of a loss, and the glow of a gain. All amounts are shares of `max`. */
export class MeterMotion {
  fill = 0;
  /** Never below `fill`. */
  trail = 0;
  #hold = 0;
  #sinceChange = Infinity;
  #hasGained = false;

  get isGaining(): boolean {
    return this.#hasGained && this.#sinceChange < GLOW_SECONDS;
  }

  /** Whether the trail or the glow shows, or the last change is recent. */
  get isMoving(): boolean {
    return this.trail > this.fill || this.#sinceChange < GLOW_SECONDS;
  }

  /** Goes to a share with no trail and no glow. */
  jump(fill: number): void {
    this.fill = this.trail = fill;
    this.#hold = 0;
    this.#sinceChange = Infinity;
  }

  /** Returns whether this was a hit: a loss that is large enough to flinch at. */
  move(fill: number): boolean {
    const loss = this.fill - fill;
    const isHit = loss >= HIT_SHARE;
    if (isHit) this.#hold = HOLD_SECONDS;
    if (loss) [this.#hasGained, this.#sinceChange] = [loss < 0, 0];
    this.fill = fill;
    this.trail = Math.max(this.trail, fill);
    return isHit;
  }

  /** Returns whether anything is still moving. */
  advance(seconds: number): boolean {
    this.trail = Math.max(this.fill, this.trail - Math.max(0, seconds - this.#hold) * DRAIN_RATE);
    this.#hold = Math.max(0, this.#hold - seconds);
    this.#sinceChange += seconds;
    return this.isMoving;
  }
}

/** How much of something to draw for a share. Only 0 looks empty and only 1 looks full: all between keeps `least` from both. */
export function visibleShare(share: number, least: number): number {
  return share <= 0 || share >= 1 ? clamp(share, 0, 1) : clamp(share, least, 1 - least);
}

/** Dividing and multiplying by `max` leaves such a remainder, which must not show as a sliver of the next icon. */
const ROUNDING = 1e-12;

/**
 * How much of one icon to draw.
 *
 * @param icons How many icons the whole meter is worth. If that is not whole, the last icon is cut short.
 */
export function iconShare(share: number, icons: number, index: number): number {
  const room = Math.min(1, icons - index);
  const own = (share * icons - index) / room;
  if (share < 1 && index + room >= icons && own > 0.5) return Math.min(own, 0.75) * room;
  if (own >= 1 - ROUNDING || share >= 1) return room;
  // The sides of a heart are thin, so a quarter is the least that reads as some.
  return index > 0 && own < ROUNDING ? 0 : visibleShare(own, 0.25) * room;
}
