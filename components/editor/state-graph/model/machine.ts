import type { AnimatorData, AnimatorStateData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import { isNamed, listOf } from '../../../game/animator/model/motion.js';
import { declarationsOf } from '../../../game/animator/model/parameters.js';
import { leadsFrom, transitionsOf, type Transition } from '../../../game/animator/model/transitions.js';
import { textOf } from '../../../stage/model/sprite-sheet-fields.js';

export const PARAMETER_TYPES = ['number', 'flag', 'trigger'] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

/** An animator file as a state machine, read as leniently as an `Animator` reads it. */
export class Machine {
  /** Of states with one name, only the first counts. */
  readonly states = new Map<string, { readonly index: number; readonly data: AnimatorStateData }>();
  readonly parameters = new Map<string, ParameterType>();
  readonly transitions: readonly Transition[];
  readonly start: string;

  constructor(readonly data: AnimatorData) {
    listOf(data.states).forEach((state, index) => {
      if (isNamed(state) && !this.states.has(state.name)) this.states.set(state.name, { index, data: state });
    });
    for (const [name, parameter] of Object.entries(isObject(data.parameters as unknown) ? data.parameters! : {})) {
      this.parameters.set(name, PARAMETER_TYPES.find((type) => type === parameter?.type) ?? 'number');
    }
    this.transitions = transitionsOf(data, declarationsOf(data));
    this.start = textOf(data.start);
  }

  /** The state that follows a state at its end, or an empty name. */
  nextOf(name: string): string {
    const state = this.states.get(name)?.data;
    return state?.loop === true ? '' : textOf(state?.next);
  }

  /** The states that a transition can leave. */
  sourcesOf(transition: Transition): string[] {
    return [...this.states.keys()].filter((name) => leadsFrom(transition, name));
  }

  /** The names of the ranges in the states that a transition can leave. */
  rangesFor(transition: Transition): string[] {
    const events = this.sourcesOf(transition).flatMap((name) => listOf(this.states.get(name)!.data.events));
    const ranges = events.filter((event) => isNamed(event) && (event.endFrame ?? event.endProgress) !== undefined);
    return [...new Set(ranges.map(({ name }) => name))];
  }

  /** The nearest transition before or after one in the list that competes with it, since both can leave one state. */
  rivalOf(transition: Transition, side: -1 | 1): Transition | undefined {
    const sources = this.sourcesOf(transition);
    const isRival = (other: Transition): boolean =>
      (other.index - transition.index) * side > 0 && sources.some((name) => leadsFrom(other, name));
    return side < 0 ? this.transitions.findLast(isRival) : this.transitions.find(isRival);
  }
}
