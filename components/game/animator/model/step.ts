/** A point that is reached early borrows time from the next step, but never more seconds than this. */
const MAX_DEBT = 1e-6;

/** The time of one step, which each state that the step passes through takes its share of. */
export class Step {
  /** Seconds not yet spent. Between steps, the tiny remainder that the last step left when it stopped on a cue. */
  left = 0;
  /** The length of the running step. */
  seconds = 0;
  /** Set whenever time is spent. */
  hasMoved = false;
  /** Whether the end of a lap stops the playhead, even in a state that loops or has a `next`. */
  holdsAtEnd = false;
  /** Whether the animator takes no transition and does not enter its `start`, as in a preview of one state. */
  staysInState = false;
  /** The seconds that `spend` takes. As an argument, the number would be boxed on the heap at the end of every lap. */
  cost = 0;
  #roundingError = 0;

  get mayLeaveState(): boolean {
    return !this.staysInState && !this.holdsAtEnd;
  }

  /** Subtracts by Kahan's method, so that a step over thousands of events ends where many small ones would. */
  spend(): void {
    const cost = this.cost - this.#roundingError;
    const left = this.left - cost;
    this.#roundingError = this.left - left - cost;
    this.left = Math.max(left, -MAX_DEBT);
    this.hasMoved = true;
  }

  reset(seconds = 0): void {
    this.left = seconds;
    this.#roundingError = 0;
  }
}
