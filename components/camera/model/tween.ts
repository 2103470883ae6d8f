import type { Stage } from './compile.js';
import { EPSILON } from './fields.js';

/** The clock of one channel's animation. */
export class Tween {
  /** From 0 to 1, after easing. */
  progress = 1;
  secondsLeft = 0;
  running = false;
  #stage?: Stage;
  #continues = false;

  /** Whether this stage would build on the pending goal. */
  isContinuedBy({ action }: Stage): boolean {
    return this.running && action.type.relative === true && action.type === this.#stage?.action.type;
  }

  start(stage: Stage): void {
    this.#continues = this.isContinuedBy(stage);
    this.#stage = stage;
    this.secondsLeft = stage.duration;
    this.update();
  }

  /** Follows a change of `secondsLeft`. */
  update(): void {
    const stage = this.#stage;
    this.running = this.secondsLeft > EPSILON;
    if (!stage || !this.running) {
      this.progress = 1;
      return;
    }
    const t = 1 - this.secondsLeft / stage.duration;
    if (!stage.smooth) this.progress = t;
    // Easing in again on every input would stall a drag.
    else if (this.#continues) this.progress = 1 - (1 - t) * (1 - t);
    else this.progress = t * t * (3 - 2 * t);
  }
}
