import type { AnimatorData, AnimatorStateData } from '../../../formats/animator.js';
import type { Facing } from '../../../formats/animator-defaults.js';
import { isObject } from '../../../core/model/json.js';
import { Listeners } from '../../../core/model/listeners.js';
import { clamp } from '../../../core/model/numbers.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import type { AnimatorEvent } from '../../../game/animator/model/animation-event.js';
import type { Animator } from '../../../game/animator/model/animator.js';
import { mixOf } from '../../../game/animator/model/blend.js';
import { FACING_VECTORS } from '../../../game/animator/model/facing.js';
import type { Layout } from './lanes.js';
import { finiteOr, frameAt, listOf, type Direction, type ResolvedMotion } from '../../../game/animator/model/motion.js';
import { LayoutMotions } from './layout-motions.js';
import { layoutMotion, shownOf, stepProgress } from './placement.js';
import { ShownAnimator } from './shown-animator.js';
import type { Moment } from './visible-payloads.js';

const LOG_LENGTH = 100;
const NO_MOTION: ResolvedMotion = { duration: 0, frames: [], starts: [], problem: 'It is not an object.' };

export interface Firing {
  readonly event: AnimatorEvent;
  /** The event's place in its state's `events`. */
  readonly index: number;
}

/** Drives an `Animator` for a preview. It knows which state is selected, whether it runs or loops, and what has fired. */
export class PreviewPlayer {
  /** Fires for every change except a move of the playhead, which is far more frequent and has `moved`. */
  readonly changed = new Listeners();
  readonly moved = new Listeners();
  readonly logged = new Listeners<Firing | undefined>();
  /** The newest is last. */
  readonly log: Firing[] = [];
  /** Whether the animator is a game's, and so has a Follow switch. */
  offersFollow = false;
  #index = 0;
  #playing = false;
  #loops?: boolean;
  /** The state was just entered, so the events at its start are still to fire. */
  #isFresh = false;
  #isLoading = false;
  /** The playhead is where an edit left it, and so past what was edited. */
  #playsFromStart = false;
  #seen: readonly unknown[] = [];
  readonly #layouts = new LayoutMotions();
  readonly #shown: ShownAnimator;

  constructor(source: Animator) {
    this.#shown = new ShownAnimator(
      source,
      () => this.#onMove(),
      (event) => this.#onFire(event),
    );
  }

  /** The animator on show. While Follow is off, that is a copy of the game's. */
  get animator(): Animator {
    return this.#shown.animator;
  }

  /** Whether the game's own animator is on show. Otherwise a state can be edited and previewed while the game runs. */
  get follows(): boolean {
    return this.#shown.isSource;
  }

  set follows(follows: boolean) {
    if (follows === this.follows) return;
    const { index, animator } = this;
    this.#playing = false;
    this.#quietly(() => {
      this.#shown.isSource = follows;
      if (follows) return;
      this.#enter(index);
      this.animator.seek(animator.progress);
    });
    this.#playsFromStart = true;
    this.changed.emit();
  }

  get states(): readonly AnimatorStateData[] {
    return listOf(this.animator.data.states);
  }

  /** The index of the selected state. That is the animator's state, unless it cannot play or the animator is stopped. */
  get index(): number {
    const { state } = this.animator;
    if (state !== null && this.states[this.#index]?.name !== state) this.#index = this.indexOf(state);
    return clamp(this.#index, 0, this.states.length - 1);
  }

  get state(): AnimatorStateData | undefined {
    const state = this.states[this.index];
    return isObject(state as unknown) ? state : undefined;
  }

  get motion(): ResolvedMotion {
    const { state } = this;
    return state ? this.#layouts.of(state, this.animator) : NO_MOTION;
  }

  get layout(): Layout {
    const { state, motion } = this;
    return { events: listOf(state?.events), motion, loop: state?.loop === true };
  }

  /** The length of a lap at speed 1, in seconds. A blend's length changes with its weights. */
  get duration(): number {
    return mixOf(this.motion, this.animator.parameters).duration;
  }

  get moment(): Moment {
    const speed = finiteOr(this.state?.speed, 1);
    const { progress } = this.animator;
    return { progress, seconds: this.duration / (Math.abs(speed) || 1), direction: this.#isReversed ? -1 : 1 };
  }

  /** The index of the shown frame in the motion's frames, or -1. In a blend it counts on the heaviest child. */
  get frame(): number {
    const { animator } = this;
    const motion = shownOf(this.motion);
    const frame = frameAt(motion, animator.progress);
    const isEntered = motion.frames[frame] === animator.sheetFrame;
    return isEntered ? frame : frameAt(motion, animator.progress, -1);
  }

  get canPlay(): boolean {
    return typeof this.state?.name === 'string' && !this.motion.problem;
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** Whether playing starts again at the end. It is the state's `loop` until it is set, and is never stored. */
  get loops(): boolean {
    return this.#loops ?? this.state?.loop === true;
  }

  set loops(loops: boolean) {
    this.#loops = loops;
    this.changed.emit();
  }

  /** Follows the animator, whoever moves it. Returns the function that stops. */
  connect(): () => void {
    const stop = this.#shown.connect();
    return () => {
      this.#playing = false;
      stop();
    };
  }

  indexOf(name: string | undefined): number {
    return this.states.findIndex((state) => state?.name === name);
  }

  /** Takes a new file or an edit. The selection stays on its state, or in its place if an edit renamed or removed that. */
  load(data: AnimatorData, sheet: SpriteSheet | null, isNewFile = false): void {
    const { animator, index, state, states, canPlay } = this;
    const { progress } = animator;
    this.#quietly(() => {
      this.#shown.setData(data, sheet);
      const kept = this.states[index]?.name === state?.name ? index : this.indexOf(state?.name);
      this.#index = kept >= 0 ? kept : isNewFile ? 0 : index;
      const isRenamed = canPlay && !isNewFile && states.length === this.states.length;
      // A game enters the file's `start` itself, and playing a state here would keep it from that.
      const isLeftToGame = this.offersFollow && this.follows && animator.state === null && Boolean(data.start);
      if (!isLeftToGame && (animator.state === null || !this.canPlay)) {
        this.#enter(this.index);
        if (isRenamed && progress !== animator.progress) this.seek(progress);
      }
      if (!this.#playing && state && this.state?.events !== state.events) this.#playsFromStart = true;
    });
  }

  /** A user's choice of a state. It turns Follow off, so that the game goes on undisturbed. */
  choose(index: number): void {
    if (this.offersFollow) this.follows = false;
    this.select(index);
  }

  /** Turns Follow off if the game is running, since it would take the playhead or the state from under the user's hand. */
  takeOver(): void {
    if (this.offersFollow && this.#shown.isRunByGame) this.follows = false;
  }

  face(direction: string): void {
    this.takeOver();
    const vector = FACING_VECTORS[direction as Facing];
    if (vector) this.animator.face(vector);
  }

  select(index: number): void {
    if (index === this.index && this.animator.state !== null) return;
    this.#loops = undefined;
    this.#enter(index);
    this.changed.emit();
  }

  /** Runs on from the playhead, or from the start if it is at the end or where an edit left it. */
  play(): void {
    if (!this.canPlay) return;
    this.takeOver();
    const { state, progress } = this.animator;
    // After a seek to the start, the events there would stay silent.
    if (
      state === null ||
      this.#isAtEnd ||
      (this.#playsFromStart && !(this.#isFresh && progress % 1 === 0)) ||
      (progress % 1 === 0 && !this.#isFresh)
    )
      this.#enter(this.index);
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  toggle(): void {
    if (this.#playing) this.pause();
    else this.play();
  }

  /** Shows the drawing under an event that is being edited. Playing from there would skip the event, so Play starts afresh. */
  reveal(progress: number): void {
    this.seek(progress);
    this.#playsFromStart = true;
  }

  seek(progress: number): void {
    this.takeOver();
    this.pause();
    if (this.animator.state === null && this.canPlay) this.#enter(this.index);
    this.#isFresh = this.#playsFromStart = false;
    this.animator.seek(progress);
  }

  /** Goes to the start of the next or the previous frame, round the ends of a clip. */
  step(direction: Direction): void {
    const { starts } = shownOf(this.motion);
    if (starts.length > 0) this.seek(starts.at((this.frame + direction) % starts.length)!);
    else this.seek(stepProgress(this.motion, this.animator.progress, direction));
  }

  /** Lets time pass. It stays on the selected state, whatever its `next` and its transitions. */
  advance(seconds: number): void {
    if (!this.#playing) return;
    this.#isFresh = this.#playsFromStart = false;
    const goesRound = this.loops && this.state?.loop === true;
    this.#shown.advanceInState(seconds, !goesRound);
    if (goesRound || !this.#isAtEnd) return;
    if (this.loops && this.motion.duration > 0) this.#enter(this.index);
    else this.pause();
  }

  clearLog(): void {
    this.log.length = 0;
    this.logged.emit(undefined);
  }

  get #isReversed(): boolean {
    return this.animator.speed * finiteOr(this.state?.speed, 1) < 0;
  }

  get #isAtEnd(): boolean {
    return this.animator.progress === (this.#isReversed ? 0 : 1);
  }

  /** Makes changes that are not logged, and tells of them once. */
  #quietly(change: () => void): void {
    const wasLoading = this.#isLoading;
    this.#isLoading = true;
    try {
      change();
    } finally {
      this.#isLoading = wasLoading;
      this.#onMove();
    }
  }

  #enter(index: number): void {
    const state = this.states[index];
    const first = this.states[this.indexOf(state?.name)];
    const canPlay = typeof first?.name === 'string' && !layoutMotion(first, this.animator.sheet).problem;
    this.#isFresh = true;
    this.#playsFromStart = false;
    try {
      if (canPlay) this.animator.play(first.name);
      else this.animator.stop();
    } finally {
      this.#index = index;
    }
  }

  #setPlaying(playing: boolean): void {
    if (playing === this.#playing) return;
    this.#playing = playing;
    this.changed.emit();
  }

  #onMove(): void {
    if (this.#isLoading) return;
    const { data, sheet, state } = this.animator;
    const seen = [data, sheet, state, this.motion];
    if (seen.some((each, index) => each !== this.#seen[index])) {
      this.#seen = seen;
      if (state === null) this.#playing = false;
      this.changed.emit();
    }
    this.moved.emit();
  }

  #onFire(event: AnimatorEvent): void {
    if (this.#isLoading) return;
    const firing = { event, index: this.animator.firingIndex };
    if (this.log.push(firing) > LOG_LENGTH) this.log.shift();
    this.logged.emit(firing);
  }
}
