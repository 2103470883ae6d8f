import type { Mix } from './blend.js';
import type { CompiledState } from './compile.js';
import type { LapCues, Cue } from './cues.js';
import { EPSILON, frameAt, type Direction } from './motion.js';
import type { Step } from './step.js';

/** One step fires only this many laps: its last ones. */
const MAX_LAPS = 1000;

/** Bounds on laps, and on laps a second, within which no time or count overflows. */
const SLOWEST = 1e-300;
const MOST = 1e15;

/** The end of a range that was cut short, with where the playhead was then. It has yet to be fired. */
export interface PendingEnd {
  readonly cue: Cue;
  readonly state: CompiledState;
  readonly progress: number;
  readonly lap: number;
}

/** An animator's stay in one state, from entering to leaving. It moves the playhead and finds the next cue to fire. */
export class StateVisit {
  state: CompiledState;
  mix: Mix;
  progress: number;
  lap = 0;
  #direction: Direction;
  /** The index in `#lapCues` of the next cue that the playhead meets. */
  #cursor = 0;
  /** Set while `#cursor` is out of date: how many of the cues at this very point are still to fire. */
  #due: number | undefined;
  #isFresh = true;
  #hasWrapped = false;
  /** The frame that showed at the last seek or change of direction, until the playhead moves on. Cues there do not fire. */
  #restingFrame: number | undefined;
  #firedOnce: Set<string> | undefined;
  /** The ranges that have begun, by their keys. */
  #open: Map<string, Cue> | undefined;
  readonly #pendingEnds: PendingEnd[];

  /** @param pendingEnds Where it puts the ranges that it has to cut short. */
  constructor(state: CompiledState, mix: Mix, direction: Direction, pendingEnds: PendingEnd[]) {
    this.state = state;
    this.mix = mix;
    this.#pendingEnds = pendingEnds;
    this.#direction = direction;
    this.progress = direction > 0 ? 0 : 1;
  }

  /** The place in the motion's frames, or -1 if it has none. */
  get frame(): number {
    return frameAt(this.state.motion, this.progress, this.#direction);
  }

  /** An index into the sheet's frames, or null. */
  get sheetFrame(): number | null {
    const { shown } = this.mix;
    return shown.frames.at(frameAt(shown, this.progress, this.#direction)) ?? null;
  }

  get #lapCues(): LapCues {
    return this.#direction > 0 ? this.state.cues.forward : this.state.cues.backward;
  }

  /** How far into the lap it is, in the direction of travel. */
  get #covered(): number {
    return this.#direction > 0 ? this.progress : 1 - this.progress;
  }

  seek(progress: number): void {
    this.endRanges();
    this.progress = progress;
    this.#direction = 1;
    this.#isFresh = false;
    this.#restOn(this.frame);
  }

  /** Swaps in an edited state. Cues at this very point stay as they were: fired, or still due. */
  replaceState(state: CompiledState): void {
    this.#due ??= this.#isFresh ? Infinity : Math.max(0, this.#countCuesWithin(EPSILON) - this.#cursor);
    this.state = state;
    if (this.#restingFrame !== undefined) this.#restingFrame = this.frame;
    if (this.#open?.size) this.#findCursor();
  }

  endRanges(): void {
    this.#open?.forEach((cue) => this.#cutShort(cue));
  }

  /** Moves until a cue fires, a one-shot ends, a range is cut short, or the step is used up, which gives undefined. */
  run(step: Step, speed: number): Cue | 'end' | 'cut' | undefined {
    const { motion } = this.state;
    const loop = this.state.loop && !step.holdsAtEnd;
    if (motion.problem) return void step.reset();
    this.#isFresh = false;
    const velocity = speed * this.state.speed;
    const isInstant = motion.duration === 0 && velocity !== 0;
    // In laps a second.
    const rate = velocity === 0 ? 0 : Math.min(Math.abs(velocity) / this.mix.duration + SLOWEST, MOST);

    for (;;) {
      if (this.#due !== undefined) this.#findCursor();
      if (this.#pendingEnds.length > 0) return 'cut';
      const reach = isInstant ? 1 : Math.max(step.left, 0) * rate;
      const isMoving = reach > EPSILON || (rate > 0 && step.left > EPSILON);
      const isTurning = !isInstant && velocity * this.#direction < 0;
      const cue = this.#lapCues.cues[this.#cursor];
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
          if (this.#admit(cue)) return cue;
        } else if (loop) {
          this.#wrap();
        } else {
          return 'end';
        }
      }
    }
  }

  /** Whether a cue that has been reached fires. */
  #admit(cue: Cue): boolean {
    const { key, phase, frame } = cue;
    if (phase === 'end') return this.#open?.delete(key) === true;
    // Setting off from the border of two frames can enter the other one, and then its events do fire.
    const resting = this.#restingFrame;
    if (resting !== undefined && (frame === undefined || frame === resting)) return false;
    if (this.#firedOnce?.has(key) || this.#open?.has(key)) return false;
    if (cue.once) (this.#firedOnce ??= new Set()).add(key);
    if (phase === 'begin') (this.#open ??= new Map()).set(key, cue);
    return true;
  }

  #cutShort(cue: Cue): void {
    const { state, progress, lap } = this;
    this.#open!.delete(cue.key);
    this.#pendingEnds.push({ cue: { ...cue, phase: 'end' }, state, progress, lap });
  }

  /** Finds the next cue after a jump, a change of direction or an edit. An open range that the playhead is no longer in ends here. */
  #findCursor(): void {
    const cursor = Math.max(this.#countCuesWithin(-EPSILON), this.#countCuesWithin(EPSILON) - this.#due!);
    this.#cursor = cursor;
    this.#due = undefined;
    if (!this.#open?.size) return;
    for (const cue of this.#open.values()) {
      const begin = this.#lapCues.places.get(`begin${cue.key}`) ?? 0;
      const end = this.#lapCues.places.get(`end${cue.key}`) ?? 0;
      const isInside = begin <= end ? begin < cursor && cursor <= end : begin < cursor || cursor <= end;
      if (!isInside) this.#cutShort(cue);
    }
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
    // The cues at the end of one lap and the start of the next have just fired, so neither may fire again.
    if (isOnSeam) this.#wrap();
    this.#restOn(frame);
  }

  #restOn(frame: number): void {
    this.#restingFrame = frame;
    this.#hasWrapped = false;
    this.#due = Infinity;
  }

  /** Moves on by a number of laps, which need not be whole, and fires nothing. */
  #skip(laps: number): void {
    const total = Math.min(this.#covered + laps, MOST);
    const whole = Math.floor(total + EPSILON);
    const covered = Math.max(total - whole, 0);
    this.lap += whole;
    this.progress = this.#direction > 0 ? covered : 1 - covered;
    this.#restingFrame = undefined;
    this.#due = 0;
  }

  /** How many cues of this lap lie behind the playhead, or at most `distance` ahead of it. */
  #countCuesWithin(distance: number): number {
    const { cues } = this.#lapCues;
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
