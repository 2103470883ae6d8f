import type { CompiledState, Cue } from './compile.js';
import { EPSILON, frameAt, type Direction } from './motion.js';

/** One step fires only this many laps: its last ones. */
const MAX_LAPS = 1000;

/** A point that is reached early borrows time from the next step, but never more seconds than this. */
const MAX_DEBT = 1e-6;

/** The time of one step, which each state that the step passes through takes its share of. */
export class Step {
  /** Seconds not yet spent. Between steps, the sliver by which the last one missed the point that it stopped on. */
  left = 0;
  /** Set whenever time is spent. */
  hasMoved = false;
  /** Whether the end of a lap stops the playhead, even in a state that loops or has a `next`. */
  holdsAtEnd = false;
  /** The seconds that `spend` takes. As an argument, the number would be boxed on the heap at every seam. */
  cost = 0;
  #roundingError = 0;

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

/** One visit to a state: where it has got to, and which cue it meets next. It calls no listeners. */
export class Playhead {
  state: CompiledState;
  progress: number;
  lap = 0;
  #direction: Direction;
  /** The place in `#cues` of the next one to meet. */
  #cursor = 0;
  #isFresh = true;
  #hasWrapped = false;
  /** After a seek or a turn, and until it moves on: the frame that showed then. Cues at this point are silent. */
  #restingFrame: number | undefined;
  #firedOnce: Set<string> | undefined;

  constructor(state: CompiledState, direction: Direction) {
    this.state = state;
    this.#direction = direction;
    this.progress = direction > 0 ? 0 : 1;
  }

  /** The place in the motion's frames, or -1 if it has none. */
  get frame(): number {
    return frameAt(this.state.motion, this.progress, this.#direction);
  }

  get #cues(): readonly Cue[] {
    return this.#direction > 0 ? this.state.forward : this.state.backward;
  }

  /** How far into the lap it is, in the direction of travel. */
  get #covered(): number {
    return this.#direction > 0 ? this.progress : 1 - this.progress;
  }

  seek(progress: number): void {
    this.progress = progress;
    this.#direction = 1;
    this.#isFresh = false;
    this.#restOn(this.frame);
  }

  /** Swaps in an edited state. Cues at this very point stay as they were: fired, or still due. */
  retune(state: CompiledState): void {
    const due = Math.max(0, this.#countCuesWithin(EPSILON) - this.#cursor);
    this.state = state;
    const behind = this.#countCuesWithin(-EPSILON);
    this.#cursor = this.#isFresh ? behind : Math.max(behind, this.#countCuesWithin(EPSILON) - due);
    if (this.#restingFrame !== undefined) this.#restingFrame = this.frame;
  }

  /** Moves until a cue fires, a one-shot ends, or the step is used up, which gives undefined. */
  run(step: Step, speed: number): Cue | 'end' | undefined {
    const { motion } = this.state;
    const loop = this.state.loop && !step.holdsAtEnd;
    if (motion.problem) return void step.reset();
    this.#isFresh = false;
    const velocity = speed * this.state.speed;
    const isInstant = motion.duration === 0 && velocity !== 0;
    // In laps a second.
    const rate = velocity === 0 ? 0 : Math.min(Math.abs(velocity) / motion.duration, Number.MAX_SAFE_INTEGER);

    for (;;) {
      const reach = isInstant ? 1 : Math.max(step.left, 0) * rate;
      const isMoving = reach > EPSILON || (rate > 0 && step.left > EPSILON);
      const isTurning = !isInstant && velocity * this.#direction < 0;
      const cue = this.#cues[this.#cursor];
      const target = cue ? cue.progress : this.#direction > 0 ? 1 : 0;
      const distance = (target - this.progress) * this.#direction;
      // The cues of one instant all fire, even if a listener of the first has paused or turned the animator.
      const isDue = cue !== undefined && distance <= EPSILON;

      if (loop && !isTurning && reach > MAX_LAPS + EPSILON) {
        this.#skip(reach - MAX_LAPS);
        step.reset(MAX_LAPS / rate);
      } else if (rate === 0 && !isDue) {
        return void step.reset();
      } else if (!isMoving && (this.#restingFrame !== undefined || (isTurning && !isDue))) {
        return undefined;
      } else if (isTurning && !isDue) {
        this.#turn();
      } else if (distance > reach + EPSILON) {
        if (!isMoving) return undefined;
        this.progress += reach * this.#direction;
        this.#restingFrame = undefined;
        return void step.reset();
      } else {
        this.progress = target;
        if (distance > EPSILON) this.#restingFrame = undefined;
        if (distance !== 0 && rate > 0 && !isInstant) {
          step.cost = distance / rate;
          step.spend();
        }
        if (cue) {
          this.#cursor++;
          if (this.#claim(cue)) return cue;
        } else if (loop) {
          this.#wrap();
        } else {
          return 'end';
        }
      }
    }
  }

  /** Whether a cue that has been reached fires. */
  #claim({ frame, onceKey }: Cue): boolean {
    // Setting off from the border of two frames can enter the other one, and then its events do fire.
    const resting = this.#restingFrame;
    if (resting !== undefined && (frame === undefined || frame === resting)) return false;
    if (onceKey === undefined) return true;
    if (this.#firedOnce?.has(onceKey)) return false;
    (this.#firedOnce ??= new Set()).add(onceKey);
    return true;
  }

  #wrap(): void {
    this.lap++;
    this.progress = this.#direction > 0 ? 0 : 1;
    this.#cursor = 0;
    this.#hasWrapped = true;
    this.#restingFrame = undefined;
  }

  #turn(): void {
    const { frame } = this;
    const isOnSeam = this.#hasWrapped && this.#covered <= EPSILON;
    this.#direction = this.#direction > 0 ? -1 : 1;
    // The cues on both sides of the seam have just fired, so both sides are the turning point.
    if (isOnSeam) this.#wrap();
    this.#restOn(frame);
  }

  #restOn(frame: number): void {
    this.#restingFrame = frame;
    this.#hasWrapped = false;
    this.#cursor = this.#countCuesWithin(-EPSILON);
  }

  /** Moves on by a number of laps, which need not be whole, and fires nothing. */
  #skip(laps: number): void {
    const total = Math.min(this.#covered + laps, Number.MAX_SAFE_INTEGER);
    const whole = Math.floor(total + EPSILON);
    const covered = Math.max(total - whole, 0);
    this.lap += whole;
    this.progress = this.#direction > 0 ? covered : 1 - covered;
    this.#restingFrame = undefined;
    this.#cursor = this.#countCuesWithin(EPSILON);
  }

  /** How many cues of this lap lie behind the playhead, or at most `distance` ahead of it. */
  #countCuesWithin(distance: number): number {
    const cues = this.#cues;
    let low = 0;
    let high = cues.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((cues[middle]!.progress - this.progress) * this.#direction <= distance) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
