import type { Mix } from './blend.js';
import type { CompiledState } from './compile.js';
import { idOf, type LapCues, type Cue } from './cues.js';
import { matchEvents } from './edited-events.js';
import { EPSILON, firesIn, frameAt, type Direction } from './motion.js';
import { OpenRanges } from './open-ranges.js';
import type { Step } from './step.js';
import type { Transition } from './transitions.js';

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
  ranges: OpenRanges | undefined;
  /** The transitions that hold, but wait for a parameter or a trigger to change. */
  heldBack: Set<Transition> | undefined;
  /** Set when a transition may have come to hold. Nothing else can make one hold, so no other step looks at them. */
  #mustCheck = false;
  /** How often the state must still wrap round before a huge step may skip laps. */
  #wrapsBeforeSkip = 0;
  /** Every `at` up to the first has been reached, and every one from the second on. */
  #reachedUpTo = -1;
  #reachedDownTo = 2;
  readonly #firstDirection: Direction;
  #direction: Direction;
  /** The index in `#lapCues` of the next cue that the playhead meets. */
  #cursor = 0;
  /** Set while `#cursor` is out of date: how many of the cues at this very point are still to fire. */
  #due: number | undefined;
  #isFresh = true;
  #hasWrapped = false;
  /** The frame that showed at the last seek or change of direction, until the playhead moves on. Cues there do not fire. */
  #restingFrame: number | undefined;
  /** The places of the `once` events that have fired. */
  #firedOnce: Set<number> | undefined;
  /** After a turn to another child: the cues that this lap has met, and those that the turn put behind the playhead. */
  #turned: { readonly met: ReadonlySet<string>; readonly overdue: Cue[] } | undefined;
  readonly #pendingEnds: PendingEnd[];

  /** @param pendingEnds Where it puts the ranges that it has to cut short. */
  constructor(state: CompiledState, mix: Mix, direction: Direction, pendingEnds: PendingEnd[], progress?: number) {
    this.state = state;
    this.mix = mix;
    this.#pendingEnds = pendingEnds;
    this.#direction = this.#firstDirection = direction;
    this.progress = progress ?? (direction > 0 ? 0 : 1);
    if (progress !== undefined) this.#due = Infinity;
    this.#reachPlayhead();
    this.beginStep();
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
    this.#reachPlayhead();
  }

  /** Whether the playhead has come to a transition's `at` since the state was entered. */
  hasReached(at: number): boolean {
    return at <= this.#reachedUpTo + EPSILON || at >= this.#reachedDownTo - EPSILON;
  }

  holdBack(transition: Transition): void {
    (this.heldBack ??= new Set()).add(transition);
  }

  /** Has the transitions checked once the events of this instant have fired. */
  askForCheck(): void {
    this.#mustCheck = this.state.transitions.length > 0;
  }

  /** A state with transitions plays a whole lap before it skips any, so that it meets every `at` and every range. */
  beginStep(): void {
    this.#wrapsBeforeSkip = this.state.transitions.length > 0 ? 2 : 0;
  }

  /** Swaps in an edited state. Cues at this very point stay as they were: fired, or still due. */
  replaceState(state: CompiledState): void {
    this.#due ??= this.#isFresh ? Infinity : Math.max(0, this.#countCuesWithin(EPSILON) - this.#cursor);
    if (this.ranges?.size || this.#firedOnce) this.#followEdit(state);
    this.#setState(state);
    this.#turned = undefined;
    if (this.ranges?.size) this.#findCursor();
    if (this.lap > 0) this.#reachedUpTo = 1;
    this.#reachPlayhead();
  }

  /**
   * Goes on with another child of a directional state. Its frames may lie at other points of the lap, and still an event
   * that all children share fires once in it.
   */
  turnTo(state: CompiledState): void {
    if (this.#due !== undefined) this.#findCursor();
    const overdue = new Set(this.#turned?.overdue);
    const wasMet = (cue: Cue): boolean => !overdue.has(cue) && (cue.phase === 'end' || firesIn(cue, this.state.motion));
    const behind = this.#lapCues.cues.slice(0, this.#cursor);
    const met = new Set([...(this.#turned?.met ?? []), ...behind.filter(wasMet).map(idOf)]);
    const isInstantOver = !this.#isFresh && this.#cursor >= this.#countCuesWithin(EPSILON);
    this.#setState(state);
    this.#cursor = this.#countCuesWithin(isInstantOver ? EPSILON : -EPSILON);
    const isOverdue = (cue: Cue): boolean => !met.has(idOf(cue)) && (cue.phase === 'end' || !cue.direction);
    this.#turned = { met, overdue: this.#lapCues.cues.slice(0, this.#cursor).filter(isOverdue) };
  }

  endRanges(): void {
    this.ranges?.forEach(({ cue }) => this.#cutShort(cue));
  }

  /**
   * Moves until a cue fires, a one-shot ends, a range is cut short, the transitions need a check, or the step is used up,
   * which gives undefined.
   */
  run(step: Step, speed: number): Cue | 'end' | 'cut' | 'check' | undefined {
    const { motion } = this.state;
    const loop = this.state.loop && !step.holdsAtEnd;
    if (motion.problem) return this.#takeCheck(step) ? 'check' : void step.reset();
    this.#isFresh = false;
    const velocity = speed * this.state.speed;
    const isInstant = motion.duration === 0 && velocity !== 0;
    // In laps a second.
    const rate = velocity === 0 ? 0 : Math.min(Math.abs(velocity) / this.mix.duration + SLOWEST, MOST);

    for (;;) {
      if (this.#due !== undefined) this.#findCursor();
      if (this.#pendingEnds.length > 0) return 'cut';
      const overdue = this.#turned?.overdue.shift();
      if (overdue) {
        if (this.#admit(overdue)) return overdue;
        continue;
      }
      const reach = isInstant ? 1 : Math.max(step.left, 0) * rate;
      const isMoving = reach > EPSILON || (rate > 0 && step.left > EPSILON);
      const isTurning = !isInstant && velocity * this.#direction < 0;
      const cue = this.#lapCues.cues[this.#cursor];
      const target = cue ? cue.progress : this.#direction > 0 ? 1 : 0;
      const distance = (target - this.progress) * this.#direction;
      // The cues of one instant all fire, even if a listener of the first has paused or turned the animator.
      const isDue = cue !== undefined && distance <= EPSILON;
      const isInstantOver = this.#restingFrame !== undefined || !(isInstant ? cue : isDue);

      if (isInstantOver && this.#takeCheck(step)) {
        return 'check';
      } else if (loop && !isTurning && reach > MAX_LAPS + EPSILON && this.#wrapsBeforeSkip === 0) {
        this.#skip(reach - MAX_LAPS);
        step.reset(MAX_LAPS / rate);
      } else if (rate === 0 && !isDue) {
        return void step.reset();
      } else if (!isMoving && (this.#restingFrame !== undefined || (isTurning && !isDue))) {
        return undefined;
      } else if (isTurning && !isDue) {
        this.#reverse();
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
    const { index, phase, frame } = cue;
    if (index < 0) this.#reach(cue.progress, this.#direction);
    if (phase === 'end') return this.ranges?.end(cue) === true;
    if (index < 0 || !firesIn(cue, this.state.motion) || this.#turned?.met.has(idOf(cue))) return false;
    // Setting off from the border of two frames can enter the other one, and then its events do fire.
    const resting = this.#restingFrame;
    if (resting !== undefined && (frame === undefined || frame === resting)) return false;
    if (this.#firedOnce?.has(index) || this.ranges?.has(index)) return false;
    if (cue.once) (this.#firedOnce ??= new Set()).add(index);
    if (phase === 'begin') {
      (this.ranges ??= new OpenRanges()).begin({ cue, flipped: this.state.motion.flipped === true });
      this.askForCheck();
    }
    return true;
  }

  #takeCheck(step: Step): boolean {
    if (!this.#mustCheck || !step.mayLeaveState) return false;
    this.#mustCheck = false;
    return true;
  }

  #reach(progress: number, direction: Direction): void {
    if (this.hasReached(progress)) return;
    if (direction > 0) this.#reachedUpTo = progress;
    else this.#reachedDownTo = progress;
    this.askForCheck();
  }

  /** After a jump, every `at` that lies between the state's start and the playhead counts as reached. */
  #reachPlayhead(): void {
    this.#reach(this.progress, this.#firstDirection);
    this.askForCheck();
  }

  #setState(state: CompiledState): void {
    this.state = state;
    if (this.#restingFrame !== undefined) this.#restingFrame = this.frame;
    this.ranges?.forEach((range) => {
      if (firesIn(range.cue, state.motion)) range.flipped = state.motion.flipped === true;
    });
  }

  /** Carries what has fired and what is open over to the events of an edited state. A range that is gone ends. */
  #followEdit(state: CompiledState): void {
    const match = matchEvents(this.state.cues.events, state.cues.events);
    const kept = new OpenRanges();
    this.#firedOnce &&= new Set([...this.#firedOnce].flatMap((index) => match(index)?.index ?? []));
    this.ranges?.forEach(({ cue, flipped }) => {
      const edited = match(cue.index);
      if (edited) kept.begin({ cue: edited, flipped });
      else this.#cutShort(cue);
    });
    this.ranges = kept;
  }

  #cutShort(cue: Cue): void {
    const { state, progress, lap } = this;
    this.ranges!.end(cue);
    this.#pendingEnds.push({ cue: { ...cue, phase: 'end' }, state, progress, lap });
  }

  /** Finds the next cue after a jump, a change of direction or an edit. An open range that the playhead is no longer in ends here. */
  #findCursor(): void {
    const cursor = Math.max(this.#countCuesWithin(-EPSILON), this.#countCuesWithin(EPSILON) - this.#due!);
    this.#cursor = cursor;
    this.#due = undefined;
    if (!this.ranges?.size) return;
    for (const { cue } of this.ranges.values()) {
      const begin = this.#lapCues.places.get(idOf(cue)) ?? 0;
      const end = this.#lapCues.places.get(idOf({ phase: 'end', index: cue.index })) ?? 0;
      const isInside = begin <= end ? begin < cursor && cursor <= end : begin < cursor || cursor <= end;
      if (!isInside) this.#cutShort(cue);
    }
  }

  #wrap(): void {
    this.lap++;
    if (this.#wrapsBeforeSkip > 0) this.#wrapsBeforeSkip--;
    this.progress = this.#direction > 0 ? 0 : 1;
    this.#cursor = 0;
    this.#hasWrapped = true;
    this.#restingFrame = this.#turned = undefined;
  }

  #reverse(): void {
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
    this.#turned = undefined;
    this.#due = Infinity;
  }

  /** Moves on by a number of laps, which need not be whole, and fires nothing. */
  #skip(laps: number): void {
    const total = Math.min(this.#covered + laps, MOST);
    const whole = Math.floor(total + EPSILON);
    const covered = Math.max(total - whole, 0);
    this.lap += whole;
    this.progress = this.#direction > 0 ? covered : 1 - covered;
    this.#restingFrame = this.#turned = undefined;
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
