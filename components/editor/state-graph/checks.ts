import { conditionHolds, leadsFrom, type Transition } from '../../game/animator/model/transitions.js';
import type { GraphContext } from './graph-context.js';
import { atInWords, boxName, conditionInWords } from './words.js';

/** One thing that a transition needs, and how it stands on the animator. */
export interface Check {
  readonly words: string;
  readonly holds: boolean;
  /** What the animator has, where the words do not tell. */
  readonly actual?: string;
}

export function checksOf(transition: Transition, { machine, texts, live }: GraphContext): Check[] {
  const { state, parameters } = live.animator;
  const { visit } = live.animator.runner;
  const { from, when, at, during } = transition;
  const isInSource = state !== null && leadsFrom(transition, state);
  const sources = from.map((name) => boxName(name, texts)).join(', ');
  const checks: Check[] = [
    { words: texts.inState(sources), holds: isInSource, actual: isInSource ? undefined : (state ?? texts.none) },
  ];
  for (const condition of when) {
    const isNumber = machine.parameters.get(condition.parameter) === 'number';
    checks.push({
      words: conditionInWords(condition, machine, texts),
      holds: conditionHolds(condition, parameters),
      actual: isNumber ? String(+parameters.get(condition.parameter).toPrecision(4)) : undefined,
    });
  }
  if (at !== undefined) checks.push({ words: atInWords(at, texts), holds: isInSource && visit!.hasReached(at) });
  if (during) checks.push({ words: texts.during(during), holds: visit?.ranges?.hasNamed(during) === true });
  return checks;
}
