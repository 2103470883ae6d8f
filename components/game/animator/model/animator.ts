import type { Facing } from '../../../formats/animator-defaults.js';
import type { AnimatorData } from '../../../formats/animator.js';
import { Listeners } from '../../../core/model/listeners.js';
import { fault, inBrief, say, type Wording } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import {
  listenByName,
  type AnimatorEvent,
  type AnimatorEventOf,
  type Named,
  type ParameterNameOf,
  type StateNameOf,
  type TriggerNameOf,
} from './animation-event.js';
import { mixOf } from './blend.js';
import { compileFile, type CompiledFile, type CompiledState } from './compile.js';
import type { Cue } from './cues.js';
import { Heading } from './facing.js';
import { Fade, type FadingState } from './fade.js';
import { firesIn } from './motion.js';
import type { AnimatorHitbox } from './open-ranges.js';
import { ParameterValues } from './parameters.js';
import { StateVisit, type PendingEnd } from './state-visit.js';
import { Step } from './step.js';
import { TransitionChooser } from './transition-chooser.js';
import type { Transition } from './transitions.js';

/** The most `next` links and transitions that one step follows. */
const MAX_LINKS = 1000;
const MAX_INSTANT_CHANGES = 1000;

/** Listeners that keep sending the playhead back could make a huge step last for ever. This many end it. */
const MAX_INTERRUPTIONS = 100_000;

export interface AnimatorOptions {
  /** The result of `readSpriteSheet`, which `clip` motions need. */
  readonly sheet?: SpriteSheet | null;
}

/** Plays the states of a `gizmokit/animator` file, and fires the same events at any frame rate. It owns no clock. */
export class Animator<Data extends AnimatorData = AnimatorData> {
  /** @internal */
  data: AnimatorData;
  /** @internal */
  sheet: SpriteSheet | null;
  /** @internal */
  readonly parameters: ParameterValues;
  /** @internal Inside a listener, the place of the event that is firing in its state's `events`. */
  firingIndex = -1;
  /** @internal */
  readonly step = new Step();
  /** @internal Told of every call and input, and of each transition that is taken, by its index. An editor makes the list. */
  watchers: Listeners<number | undefined> | undefined;
  /** @internal */
  fade: Fade | undefined;
  #file: CompiledFile;
  #visit: StateVisit | undefined;
  readonly #chooser: TransitionChooser;
  readonly #heading = new Heading();
  /** Whether the next `advance` enters the file's `start`. */
  #awaitsStart = true;
  #speed = 1;
  /** The visits, transitions and files that lead to a state that cannot play. Each is reported once, not on every frame. */
  #reported: WeakSet<object> | undefined;
  readonly #pendingEnds: PendingEnd[] = [];
  readonly #listeners = new Listeners<AnimatorEvent>();
  readonly #subscribers = new Listeners();

  // These fields describe one public call, including the calls that its listeners make.
  #isBusy = false;
  #hasChanged = false;
  #interruptions = 0;
  #failure: { error: unknown } | undefined;
  /** The state to change to, or null to stop. */
  #request: string | null | undefined;
  /** What makes that change: a transition, a `next`, or else a call of `play` or `stop`. */
  #link: Transition | 'next' | undefined;
  /** The states that were entered since time last passed. */
  #instantStates: string[] | undefined;

  constructor(data: Data, { sheet = null }: AnimatorOptions = {}) {
    this.#file = compileFile(data, sheet);
    this.parameters = new ParameterValues(this.#file.parameters, this.step);
    this.#chooser = new TransitionChooser(this.parameters, this.step);
    this.data = data;
    this.sheet = sheet;
  }

  /** The name of the current state, or null. */
  get state(): string | null {
    return this.#visit?.state.name ?? null;
  }

  /** The playhead, from 0 to 1. */
  get progress(): number {
    return this.#visit?.progress ?? 0;
  }

  /** An index into the sheet's frames. Null for a `timed` motion, and in no state. */
  get sheetFrame(): number | null {
    return this.#visit?.sheetFrame ?? null;
  }

  /** One for each child of a blend tree, adding up to 1. Empty for any other motion. */
  get weights(): readonly number[] {
    return this.#visit?.mix.weights ?? [];
  }

  /** The way faced: the nearest to the last `face` that the state has. */
  get direction(): Facing {
    return this.#heading.direction;
  }

  /** Whether a directional state plays its child mirrored. */
  get flipped(): boolean {
    return this.#visit?.state.motion.flipped === true;
  }

  /** The open ranges that have a `hitbox` payload, mirrored when `flipped`. */
  get hitboxes(): readonly AnimatorHitbox[] {
    return this.#visit?.ranges?.hitboxes ?? [];
  }

  /** The state that is fading out after a transition with a `fade`, or null. */
  get previous(): FadingState | null {
    return this.fade?.current ?? null;
  }

  /** @internal */
  get visit(): StateVisit | undefined {
    return this.#visit;
  }

  /** Multiplied by the state's own speed. Below 0 it plays backwards. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (!Number.isFinite(speed)) throw notFinite('The speed', speed);
    if (speed !== this.#speed) this.#interruptions++;
    this.#speed = speed;
    this.fade?.setSpeed(speed);
  }

  /** Listens to the events of one name, or to all with `'*'`. Returns the function that unsubscribes. */
  on<Name extends AnimatorEventOf<Data>['name'] | '*'>(
    name: Name,
    listener: (event: Named<AnimatorEventOf<Data>, Name>) => void,
  ): () => void {
    return listenByName(this.#listeners, name, listener);
  }

  /** Tells, once a call has ended, that the state, the playhead or the direction changed. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** Fires the current state's `exit` events, then the named one's `enter` events. The current state restarts. */
  play(name: StateNameOf<Data>): void {
    const problem = this.#whyNotPlay(name);
    if (problem) throw fault(RangeError, problem);
    this.#change(name);
  }

  /** Fires the current state's `exit` events, and leaves the animator in no state. */
  stop(): void {
    this.#change(null);
  }

  /** Sets a number or a flag, for transitions and blend trees. It lasts through changes of state. */
  setParameter(name: ParameterNameOf<Data>, value: number | boolean): void {
    const number = typeof value === 'boolean' ? +value : value;
    if (!Number.isFinite(number)) throw notFinite(say('The parameter "{name}"', { name }), number);
    if (this.#file.parameters.buffers.has(name)) {
      return number ? this.trigger(name as never) : this.parameters.clearTrigger(name);
    }
    if (!this.parameters.set(name, number)) return;
    this.#inputChanged();
    const visit = this.#visit;
    if (!visit?.state.motion.blend?.parameters.includes(name)) return;
    visit.mix = mixOf(visit.state.motion, this.parameters);
    this.#hasChanged = true;
    this.#finishCall();
  }

  /** Sets a trigger. It stays set until a transition uses it, or its `buffer` runs out. */
  trigger(name: TriggerNameOf<Data>): void {
    const { buffers } = this.#file.parameters;
    if (!buffers.has(name)) {
      const names = quoted(buffers.keys()) || 'none';
      throw fault(RangeError, say('There is no trigger "{name}". The triggers are: {+names}.', { name, names }));
    }
    this.parameters.setTrigger(name);
    this.#inputChanged();
  }

  /** Turns to the direction that is nearest to a vector, with y down. It keeps the progress, and fires nothing. */
  face(vector: Vec2): void {
    if (!Number.isFinite(vector.x + vector.y)) throw notFinite('The direction', vector.x + vector.y);
    const { direction } = this;
    const visit = this.#visit;
    this.#heading.aim(vector);
    const state = this.#turned(visit?.state.name);
    if (direction === this.direction) return;
    if (state && state !== visit!.state) {
      visit!.turnTo(state);
      visit!.mix = mixOf(state.motion, this.parameters);
    }
    this.#hasChanged = true;
    this.#finishCall();
  }

  /** Lets time pass. It takes the transitions that hold, and fires every `update` event that the playhead passes or reaches. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds) || seconds < 0) {
      throw fault(RangeError, say('The step must be a finite number, 0 or more, not {seconds}.', { seconds }));
    }
    if (this.#isBusy) throw new Error('A listener cannot advance its own animator.');
    const visit = this.#visit;
    const progress = visit ? visit.progress : 0;
    const lap = visit?.lap;
    this.step.seconds = seconds;
    this.#isBusy = true;
    this.#beginStep();
    this.#runStep();
    if (visit && (visit.progress !== progress || visit.lap !== lap)) this.#hasChanged = true;
    if (this.fade?.isOver) this.fade = undefined;
    this.#endCall();
  }

  /** Moves the playhead, within 0 to 1, and fires only the ends of open ranges. In no state it does nothing. */
  seek(progress: number): void {
    if (!Number.isFinite(progress)) throw notFinite('The progress', progress);
    const visit = this.#visit;
    if (!visit) return;
    const { progress: before, frame } = visit;
    visit.seek(clamp(progress, 0, 1));
    this.#interruptions++;
    if (visit.progress !== before || visit.frame !== frame) this.#hasChanged = true;
    if (!this.#isBusy) this.step.reset();
    this.#finishCall();
  }

  /**
   * Swaps in new data, and a new sheet if one is given. It keeps the state and the playhead, and fires only the end of
   * an open range that is gone from under the playhead. If the state is gone, the animator is left in none until the
   * next `advance` enters the file's `start`.
   */
  setData(data: AnimatorData, { sheet = this.sheet }: AnimatorOptions = {}): void {
    this.#file = compileFile(data, sheet, this.#file);
    this.parameters.declared = this.#file.parameters;
    this.data = data;
    this.sheet = sheet;
    this.#reported = undefined;
    const visit = this.#visit;
    if (visit) {
      const state = this.#turned(visit.state.name);
      if (state) {
        visit.replaceState(state);
        visit.mix = mixOf(state.motion, this.parameters);
      } else {
        visit.endRanges();
        this.#visit = this.fade = undefined;
        this.#awaitsStart = true;
      }
      this.#hasChanged = true;
    }
    this.#inputChanged();
    this.#finishCall();
  }

  /** Takes the nearest direction that a state has, or that the file has if the state has none. Returns the state, facing that way. */
  #turned(name: string | undefined): CompiledState | undefined {
    const state = this.#file.states.get(name!);
    const facing = this.#heading.choose(state?.motion.facings ?? this.#file.facings);
    return state?.turnedTo(facing);
  }

  #inputChanged(): void {
    this.watchers?.emit(undefined);
    if (!this.#isBusy) this.#chooser.forgetInstant();
    if (!this.#visit) return;
    this.#visit.heldBack = undefined;
    this.#visit.askForCheck();
  }

  #whyNotPlay(name: string): Wording | undefined {
    const state = this.#file.states.get(name);
    const cause = state?.motion.problem;
    if (state) return cause && say('The state "{name}" cannot play. {+cause}', { name, cause });
    const names = quoted(this.#file.states.keys()) || 'none';
    return say('There is no state "{name}". The states are: {+names}.', { name, names });
  }

  #change(request: string | null): void {
    this.#request = request;
    this.#link = undefined;
    this.#awaitsStart = false;
    this.#interruptions++;
    if (!this.#isBusy) {
      this.step.reset();
      this.#chooser.forgetInstant();
    }
    this.#finishCall();
  }

  /** Fires what a call has made due. Inside a listener, that is left to the call that is already running. */
  #finishCall(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#applyStateRequests();
    this.#endCall();
  }

  #beginStep(): void {
    const { step, fade } = this;
    step.left += step.seconds;
    this.parameters.beginStep();
    this.#chooser.beginStep();
    this.#visit?.beginStep();
    fade?.beginStep();
    if (fade) this.#hasChanged = true;
    if (this.#awaitsStart && this.#file.start && step.mayLeaveState) this.#enterStart();
  }

  #enterStart(): void {
    const { start } = this.#file;
    const cause = this.#whyNotPlay(start);
    // It keeps waiting, since a later `setData` may bring the state or its sheet.
    if (cause) return this.#reportOnce(this.#file, say('The animator cannot start. {+cause}', { cause }));
    this.#change(start);
    this.#applyStateRequests();
  }

  #reportOnce(culprit: object, message: Wording): void {
    if (!this.#reported?.has(culprit)) this.#failure ??= { error: fault(RangeError, message) };
    (this.#reported ??= new WeakSet()).add(culprit);
  }

  #runStep(): void {
    const step = this.step;
    let links = 0;
    this.#interruptions = 0;
    while (this.#visit && this.#interruptions < MAX_INTERRUPTIONS) {
      const visit = this.#visit;
      step.hasMoved = false;
      const met = visit.run(step, this.#speed);
      if (met === undefined) return;
      if (step.hasMoved) this.#instantStates = undefined;
      if (typeof met === 'object') this.#fire(met, visit);
      if (met === 'end' && (step.holdsAtEnd || links++ >= MAX_LINKS || !this.#requestNext(visit))) break;
      const transition = met === 'check' && this.#chooser.choose(visit);
      if (transition && links++ >= MAX_LINKS) {
        visit.askForCheck();
        break;
      }
      if (transition) this.#requestTransition(transition, visit);
      if (!this.#applyStateRequests()) break;
    }
    step.reset();
  }

  /** Returns false if the one-shot that has ended holds its last frame. */
  #requestNext(visit: StateVisit): boolean {
    const { name, next } = visit.state;
    if (!next || this.#reported?.has(visit)) return false;
    const cause = this.#whyNotPlay(next);
    if (cause) {
      this.#reportOnce(visit, say('The state "{name}" cannot go to its next. {+cause}', { name, cause }));
    } else {
      this.#request = next;
      this.#link = 'next';
    }
    return !cause;
  }

  #requestTransition(transition: Transition, visit: StateVisit): void {
    const cause = this.#whyNotPlay(transition.to);
    if (cause) {
      const { name } = visit.state;
      this.#reportOnce(transition, say('The state "{name}" cannot take its transition. {+cause}', { name, cause }));
      // A later transition in the list may hold too.
      visit.holdBack(transition);
      return visit.askForCheck();
    }
    this.#chooser.take(transition);
    this.#request = transition.to;
    this.#link = transition;
    this.watchers?.emit(transition.index);
  }

  /** Changes state until no listener asks for another. Returns false if they never stop asking. */
  #applyStateRequests(): boolean {
    this.#firePendingEnds();
    while (this.#request !== undefined) {
      const old = this.#visit;
      old?.endRanges();
      this.#firePendingEnds();
      if (old) this.#fireAll(old.state.cues.exit, old);

      // Read only now, since an exit listener may have asked for another state, or changed the data.
      const state = this.#request === null ? undefined : this.#turned(this.#request);
      const link = this.#link;
      const { fade = 0, keepProgress = false } = typeof link === 'object' ? link : {};
      this.#request = undefined;
      if (old || state) this.#hasChanged = true;
      this.#visit = undefined;
      if (link !== 'next') this.fade = old && fade > 0 ? new Fade(old, fade, this.step, this.#speed) : undefined;
      if (!state) break;

      // While one speed is 0, the other says from which end to start.
      const direction = this.#speed < 0 === state.speed < 0 ? 1 : -1;
      const progress = keepProgress ? old?.progress : undefined;
      const visit = new StateVisit(state, mixOf(state.motion, this.parameters), direction, this.#pendingEnds, progress);
      this.#visit = visit;
      this.#fireAll(state.cues.enter, visit);

      if ((this.#instantStates ??= []).push(state.name) >= MAX_INSTANT_CHANGES) {
        const names = quoted(new Set(this.#instantStates));
        const message = say('The state changed 1,000 times with no time passing, among {names}.', { names });
        this.#failure = { error: fault(Error, message) };
        this.#request = undefined;
        return false;
      }
    }
    return true;
  }

  #firePendingEnds(): void {
    while (this.#pendingEnds.length > 0) {
      const end = this.#pendingEnds.shift()!;
      this.#fire(end.cue, end);
    }
  }

  #fireAll(cues: readonly Cue[], visit: StateVisit): void {
    for (const cue of cues) if (firesIn(cue, visit.state.motion)) this.#fire(cue, visit);
  }

  #fire({ index, name, phase, payload }: Cue, { state, progress, lap }: Omit<PendingEnd, 'cue'>): void {
    if (this.#listeners.size === 0) return;
    this.firingIndex = index;
    try {
      this.#listeners.emit({ name, state: state.name, phase, progress, lap, payload });
    } catch (error) {
      this.#failure ??= { error };
    }
  }

  /** Tells the subscribers, who are free to call the animator again, and throws the call's first error. */
  #endCall(): void {
    let failure = this.#failure;
    const hasChanged = this.#hasChanged;
    this.#isBusy = this.#hasChanged = false;
    this.#failure = this.#instantStates = undefined;
    this.watchers?.emit(undefined);
    try {
      if (hasChanged) this.#subscribers.emit();
    } catch (error) {
      failure ??= { error };
    }
    if (failure) throw failure.error;
  }
}

function notFinite(name: Wording, value: number): RangeError {
  return fault(RangeError, say('{+name} must be a finite number, not {+value}.', { name, value: String(value) }));
}

function quoted(names: Iterable<string>): string {
  return [...names].map(inBrief).join(', ');
}
