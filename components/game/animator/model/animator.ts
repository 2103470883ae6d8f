import type { Facing } from '../../../formats/animator-defaults.js';
import type { AnimatorData } from '../../../formats/animator.js';
import { fault, say, type Wording } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import {
  listenByName,
  type AnimatorEventOf,
  type Named,
  type ParameterNameOf,
  type StateNameOf,
  type TriggerNameOf,
} from './animation-event.js';
import { compileFile } from './compile.js';
import type { FadingState } from './fade.js';
import type { AnimatorHitbox } from './open-ranges.js';
import type { ParameterValues } from './parameters.js';
import { quoted, StateRunner } from './state-runner.js';
import type { Step } from './step.js';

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
  readonly runner: StateRunner;

  constructor(data: Data, { sheet = null }: AnimatorOptions = {}) {
    this.runner = new StateRunner(compileFile(data, sheet));
    this.data = data;
    this.sheet = sheet;
  }

  /** The name of the current state, or null. */
  get state(): string | null {
    return this.runner.visit?.state.name ?? null;
  }

  /** The playhead, from 0 to 1. */
  get progress(): number {
    return this.runner.visit?.progress ?? 0;
  }

  /** An index into the sheet's frames. Null for a `timed` motion, and in no state. */
  get sheetFrame(): number | null {
    return this.runner.visit?.sheetFrame ?? null;
  }

  /** One for each child of a blend tree, adding up to 1. Empty for any other motion. */
  get weights(): readonly number[] {
    return this.runner.visit?.mix.weights ?? [];
  }

  /** The way faced: the nearest to the last `face` that the state has. */
  get direction(): Facing {
    return this.runner.heading.direction;
  }

  /** Whether a directional state plays its child mirrored. */
  get flipped(): boolean {
    return this.runner.visit?.state.motion.flipped === true;
  }

  /** The open ranges that have a `hitbox` payload, mirrored when `flipped`. */
  get hitboxes(): readonly AnimatorHitbox[] {
    return this.runner.visit?.ranges?.hitboxes ?? [];
  }

  /** The state that is fading out after a transition with a `fade`, or null. */
  get previous(): FadingState | null {
    return this.runner.fade?.current ?? null;
  }

  /** @internal */
  get parameters(): ParameterValues {
    return this.runner.parameters;
  }

  /** @internal */
  get step(): Step {
    return this.runner.step;
  }

  /** @internal */
  get firingIndex(): number {
    return this.runner.firingIndex;
  }

  /** Multiplied by the state's own speed. Below 0 it plays backwards. */
  get speed(): number {
    return this.runner.speed;
  }

  set speed(speed: number) {
    if (!Number.isFinite(speed)) throw notFinite('The speed', speed);
    this.runner.setSpeed(speed);
  }

  /** Listens to the events of one name, or to all with `'*'`. Returns the function that unsubscribes. */
  on<Name extends AnimatorEventOf<Data>['name'] | '*'>(
    name: Name,
    listener: (event: Named<AnimatorEventOf<Data>, Name>) => void,
  ): () => void {
    return listenByName(this.runner.listeners, name, listener);
  }

  /** Tells, once a call has ended, that the state, the playhead or the direction changed. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.runner.subscribers.add(listener);
  }

  /** Fires the current state's `exit` events, then the named one's `enter` events. The current state restarts. */
  play(name: StateNameOf<Data>): void {
    const problem = this.runner.whyNotPlay(name);
    if (problem) throw fault(RangeError, problem);
    this.runner.change(name);
  }

  /** Fires the current state's `exit` events, and leaves the animator in no state. */
  stop(): void {
    this.runner.change(null);
  }

  /** Sets a number or a flag, for transitions and blend trees. It lasts through changes of state. */
  setParameter(name: ParameterNameOf<Data>, value: number | boolean): void {
    const number = typeof value === 'boolean' ? +value : value;
    if (!Number.isFinite(number)) throw notFinite(say('The parameter "{name}"', { name }), number);
    if (this.runner.file.parameters.buffers.has(name)) {
      return number ? this.trigger(name as never) : this.parameters.clearTrigger(name);
    }
    if (this.parameters.set(name, number)) this.runner.parameterChanged(name);
  }

  /** Sets a trigger. It stays set until a transition uses it, or its `buffer` runs out. */
  trigger(name: TriggerNameOf<Data>): void {
    const { buffers } = this.runner.file.parameters;
    if (!buffers.has(name)) {
      const names = quoted(buffers.keys()) || 'none';
      throw fault(RangeError, say('There is no trigger "{name}". The triggers are: {+names}.', { name, names }));
    }
    this.parameters.setTrigger(name);
    this.runner.parameterChanged(name);
  }

  /** Turns to the direction that is nearest to a vector, with y down. It keeps the progress, and fires nothing. */
  face(vector: Vec2): void {
    if (!Number.isFinite(vector.x + vector.y)) throw notFinite('The direction', vector.x + vector.y);
    this.runner.face(vector);
  }

  /** Lets time pass. It takes the transitions that hold, and fires every `update` event that the playhead passes or reaches. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds) || seconds < 0) {
      throw fault(RangeError, say('The step must be a finite number, 0 or more, not {seconds}.', { seconds }));
    }
    this.step.seconds = seconds;
    this.runner.advance();
  }

  /** Moves the playhead, within 0 to 1, and fires only the ends of open ranges. In no state it does nothing. */
  seek(progress: number): void {
    if (!Number.isFinite(progress)) throw notFinite('The progress', progress);
    this.runner.seek(clamp(progress, 0, 1));
  }

  /**
   * Swaps in new data, and a new sheet if one is given. It keeps the state and the playhead, and fires only the end of
   * an open range that is gone from under the playhead. If the state is gone, the animator is left in none until the
   * next `advance` enters the file's `start`.
   */
  setData(data: AnimatorData, { sheet = this.sheet }: AnimatorOptions = {}): void {
    const file = compileFile(data, sheet, this.runner.file);
    this.data = data;
    this.sheet = sheet;
    this.runner.setFile(file);
  }
}

function notFinite(name: Wording, value: number): RangeError {
  return fault(RangeError, say('{+name} must be a finite number, not {+value}.', { name, value: String(value) }));
}
