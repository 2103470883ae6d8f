import { evaluateCurve, type Curve } from '../../../core/model/curve.js';
import type { Stage } from './compile.js';
import { EPSILON } from './fields.js';
import { max, min } from './points.js';

/** A glide ends after this many half-lives, with a four-thousandth of its way left. */
export const GLIDE_HALF_LIVES = 12;

/** How many times its way a curve can overshoot, which keeps the pose finite. */
const MAX_OVERSHOOT = 10;

export type Timing = Pick<Stage, 'duration' | 'easing'> & Partial<Stage>;

/** The clock of one channel's animation. */
export class Tween {
  /** From 0 to 1, after easing. A curve may go beyond both. */
  progress = 1;
  /** It goes on below zero, where it tells how long the channel has been free. */
  secondsLeft = -Infinity;
  running = false;
  /** Whether an action has started on the channel since `follow` and `fit` last looked. */
  taken = false;
  timing?: Timing;
  #continues = false;

  /** Whether this stage would build on the pending goal. */
  isContinuedBy({ action }: Timing): boolean {
    const pending = this.timing?.action?.type;
    return this.running && !!pending?.relative && pending.type === (action?.type.buildsOn ?? action?.type.type);
  }

  start(timing: Timing): void {
    this.#continues = this.isContinuedBy(timing);
    this.timing = timing;
    this.taken = true;
    this.secondsLeft = timing.duration;
    this.advance({ seconds: 0 });
  }

  stop(): void {
    this.start({ duration: -Infinity, easing: 'linear' });
  }

  advance(step: { readonly seconds: number }): void {
    this.secondsLeft -= step.seconds;
    this.running = this.secondsLeft > EPSILON;
    this.progress = 1;
    if (!this.running) return;
    const { duration, easing } = this.timing!;
    const t = 1 - this.secondsLeft / duration;
    if (easing === 'linear') this.progress = t;
    else if (easing === 'glide') this.progress = 1 - Math.exp(-t * GLIDE_HALF_LIVES * Math.LN2);
    // Easing in again on every input would stall a drag.
    else if (this.#continues) this.progress = 1 - (1 - t) * (1 - t);
    else if (easing === 'smooth') this.progress = t * t * (3 - 2 * t);
    else this.#followCurve(easing);
  }

  /** Apart from `advance`, so that the engine can inline the curve here. Otherwise it boxes the time and the result. */
  #followCurve(curve: Curve): void {
    const value = evaluateCurve(curve, 1 - this.secondsLeft / this.timing!.duration);
    this.progress = min(max(value || 0, -MAX_OVERSHOOT), MAX_OVERSHOOT);
  }
}
