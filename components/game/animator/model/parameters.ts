import { TRIGGER_BUFFER } from '../../../formats/animator-defaults.js';
import type { AnimatorData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import { finiteOr } from './motion.js';
import type { Step } from './step.js';

/** A trigger that ran out less than this many seconds ago still counts, so that rounding does not decide a tie. */
const GRACE = 1e-9;

/** What a file says about its parameters. */
export interface Declarations {
  /** The values of numbers and flags until they are set. A flag is 0 or 1. */
  readonly defaults: ReadonlyMap<string, number>;
  /** The seconds for which each trigger stays set. */
  readonly buffers: ReadonlyMap<string, number>;
}

export function declarationsOf({ parameters }: AnimatorData): Declarations {
  const defaults = new Map<string, number>();
  const buffers = new Map<string, number>();
  for (const [name, parameter] of Object.entries(isObject(parameters as unknown) ? parameters! : {})) {
    const { type, buffer, default: value } = (parameter ?? {}) as Record<string, unknown>;
    if (type === 'trigger') buffers.set(name, Math.max(finiteOr(buffer, TRIGGER_BUFFER), 0));
    else defaults.set(name, numberOf(value));
  }
  return { defaults, buffers };
}

/** A number as it is, true as 1, and anything else as 0. */
export function numberOf(value: unknown): number {
  return finiteOr(value, +(value === true));
}

/** What a game has told one animator: its numbers, its flags, and the triggers that are set. */
export class ParameterValues {
  declared: Declarations;
  readonly #step: Step;
  #values: Map<string, number> | undefined;
  /** `left` is the seconds that a trigger has at the end of the running step. It is below 0 if it runs out within it. */
  readonly #triggers: { readonly name: string; left: number }[] = [];

  constructor(declared: Declarations, step: Step) {
    this.declared = declared;
    this.#step = step;
  }

  get(name: string): number {
    return this.#values?.get(name) ?? this.declared.defaults.get(name) ?? 0;
  }

  /** Returns false if it was already set to this value. */
  set(name: string, value: number): boolean {
    if (value === this.#values?.get(name)) return false;
    (this.#values ??= new Map()).set(name, value);
    return true;
  }

  isTriggered(name: string): boolean {
    const index = this.#indexOf(name);
    return index >= 0 && this.#triggers[index]!.left + this.#step.left >= -GRACE;
  }

  setTrigger(name: string): void {
    this.clearTrigger(name);
    this.#triggers.push({ name, left: this.declared.buffers.get(name)! - this.#step.left });
  }

  clearTrigger(name: string): void {
    const index = this.#indexOf(name);
    if (index >= 0) this.#removeTrigger(index);
  }

  /** Takes the seconds of a step that is about to run off each trigger. */
  beginStep(): void {
    for (let index = this.#triggers.length - 1; index >= 0; index--) {
      const trigger = this.#triggers[index]!;
      if (trigger.left < -GRACE) this.#removeTrigger(index);
      else trigger.left -= this.#step.seconds;
    }
  }

  // The loops and the swap are there because `findIndex` and `splice` allocate.
  #indexOf(name: string): number {
    let index = this.#triggers.length - 1;
    while (index >= 0 && this.#triggers[index]!.name !== name) index--;
    return index;
  }

  #removeTrigger(index: number): void {
    const last = this.#triggers.pop()!;
    if (index < this.#triggers.length) this.#triggers[index] = last;
  }
}
