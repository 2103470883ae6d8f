import type { AnimatorData } from '../../../formats/animator.js';
import { Listeners } from '../../../core/model/listeners.js';
import { fault, inBrief, say, type Wording } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import {
  listenByName,
  type AnimatorEvent,
  type AnimatorEventOf,
  type Named,
  type StateNameOf,
} from './animation-event.js';
import { mixOf } from './blend.js';
import { compileStates, type CompiledStates } from './compile.js';
import type { Cue } from './cues.js';
import { StateVisit, type PendingEnd } from './state-visit.js';
import { Step } from './step.js';

const MAX_NEXT_LINKS = 1000;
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
  parameters: Map<string, number> | undefined;
  /** @internal Inside a listener, the place of the event that is firing in its state's `events`. */
  firingIndex = -1;
  /** @internal */
  readonly step = new Step();
  #states: CompiledStates;
  #visit: StateVisit | undefined;
  #speed = 1;
  /** The visit whose `next` could not be played, so that this is reported once and not on every frame. */
  #stuck: StateVisit | undefined;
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
  /** The states that were entered since time last passed. */
  #instantStates: string[] | undefined;

  constructor(data: Data, { sheet = null }: AnimatorOptions = {}) {
    this.#states = compileStates(data, sheet);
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

  /** Multiplied by the state's own speed. Below 0 it plays backwards. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (!Number.isFinite(speed)) throw notFinite('The speed', speed);
    if (speed !== this.#speed) this.#interruptions++;
    this.#speed = speed;
  }

  /** Listens to the events of one name, or to all with `'*'`. Returns the function that unsubscribes. */
  on<Name extends AnimatorEventOf<Data>['name'] | '*'>(
    name: Name,
    listener: (event: Named<AnimatorEventOf<Data>, Name>) => void,
  ): () => void {
    return listenByName(this.#listeners, name, listener);
  }

  /** Tells, once a call has ended, that the state or the playhead changed. Returns the function that unsubscribes. */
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

  /** Sets a number that blend trees are driven by. It is 0 until set, and lasts through changes of state. */
  setParameter(name: string, value: number): void {
    if (!Number.isFinite(value)) throw notFinite(say('The parameter "{name}"', { name }), value);
    if (value === this.parameters?.get(name)) return;
    (this.parameters ??= new Map()).set(name, value);
    const visit = this.#visit;
    if (!visit?.state.motion.blend?.parameters.includes(name)) return;
    visit.mix = mixOf(visit.state.motion, this.parameters);
    this.#hasChanged = true;
    this.#finishCall();
  }

  /** Lets time pass, and fires every `update` event that the playhead passes or reaches. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds) || seconds < 0) {
      throw fault(RangeError, say('The step must be a finite number, 0 or more, not {seconds}.', { seconds }));
    }
    if (this.#isBusy) throw new Error('A listener cannot advance its own animator.');
    const visit = this.#visit;
    if (!visit) return;
    const { progress, lap } = visit;
    this.step.left += seconds;
    this.#isBusy = true;
    this.#runStep();
    if (visit.progress !== progress || visit.lap !== lap) this.#hasChanged = true;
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
   * an open range that is gone from under the playhead. If the state is gone, the animator is left in none.
   */
  setData(data: AnimatorData, { sheet = this.sheet }: AnimatorOptions = {}): void {
    this.#states = compileStates(data, sheet, this.#states);
    this.data = data;
    this.sheet = sheet;
    this.#stuck = undefined;
    const visit = this.#visit;
    if (visit) {
      const state = this.#states.get(visit.state.name);
      if (state) {
        visit.replaceState(state);
        visit.mix = mixOf(state.motion, this.parameters);
      } else {
        visit.endRanges();
        this.#visit = undefined;
      }
      this.#hasChanged = true;
    }
    this.#finishCall();
  }

  #whyNotPlay(name: string): Wording | undefined {
    const state = this.#states.get(name);
    const cause = state?.motion.problem;
    if (state) return cause && say('The state "{name}" cannot play. {+cause}', { name, cause });
    const names = quoted(this.#states.keys()) || 'none';
    return say('There is no state "{name}". The states are: {+names}.', { name, names });
  }

  #change(request: string | null): void {
    this.#request = request;
    this.#interruptions++;
    if (!this.#isBusy) this.step.reset();
    this.#finishCall();
  }

  /** Fires what a call has made due. Inside a listener, that is left to the call that is already running. */
  #finishCall(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#applyStateRequests();
    this.#endCall();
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
      if (met === 'end' && (step.holdsAtEnd || links++ === MAX_NEXT_LINKS || !this.#requestNext(visit))) break;
      if (!this.#applyStateRequests()) break;
    }
    step.reset();
  }

  /** Returns false if the one-shot that has ended holds its last frame. */
  #requestNext(visit: StateVisit): boolean {
    const { name, next } = visit.state;
    if (!next || this.#stuck === visit) return false;
    const problem = this.#whyNotPlay(next);
    if (problem) {
      this.#stuck = visit;
      const message = say('The state "{name}" cannot go to its next. {+cause}', { name, cause: problem });
      this.#failure ??= { error: fault(RangeError, message) };
    } else {
      this.#request = next;
    }
    return !problem;
  }

  /** Changes state until no listener asks for another. Returns false if they never stop asking. */
  #applyStateRequests(): boolean {
    this.#firePendingEnds();
    while (this.#request !== undefined) {
      const old = this.#visit;
      old?.endRanges();
      this.#firePendingEnds();
      if (old) for (const cue of old.state.cues.exit) this.#fire(cue, old);

      // Read only now, since an exit listener may have asked for another state, or changed the data.
      const state = this.#request === null ? undefined : this.#states.get(this.#request);
      this.#request = undefined;
      if (old || state) this.#hasChanged = true;
      this.#visit = undefined;
      if (!state) break;

      // While one speed is 0, the other says from which end to start.
      const direction = this.#speed < 0 === state.speed < 0 ? 1 : -1;
      const visit = new StateVisit(state, mixOf(state.motion, this.parameters), direction, this.#pendingEnds);
      this.#visit = visit;
      for (const cue of state.cues.enter) this.#fire(cue, visit);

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
