// Transitions in words.
import { ANY_STATE } from '../../formats/animator-defaults.js';
import { compare, type Condition, type Transition } from '../../game/animator/model/transitions.js';
import type { Machine } from './model/machine.js';
import type { Texts } from './strings.js';

const SIGNS: Readonly<Record<string, string>> = { '>=': '≥', '<=': '≤', '==': '=', '!=': '≠' };

export function conditionInWords(condition: Condition, machine: Machine, texts: Texts): string {
  const { parameter, is, value } = condition;
  if (is === 'set') return parameter;
  const type = machine.parameters.get(parameter);
  const readsAsFlag = type ? type === 'flag' : is === '!=' && value === 0;
  const [whenOff, whenOn] = [compare(0, condition), compare(1, condition)];
  if (readsAsFlag && whenOff !== whenOn) return whenOn ? parameter : texts.not(parameter);
  return `${parameter} ${Object.hasOwn(SIGNS, is) ? SIGNS[is] : is} ${value}`;
}

export function atInWords(at: number, texts: Texts): string {
  return at === 1 ? texts.atEnd : texts.at(String(+(at * 100).toFixed(1)));
}

/** One line for each thing that must hold. */
export function transitionInWords({ when, at, during }: Transition, machine: Machine, texts: Texts): string[] {
  const lines = when.map((condition) => conditionInWords(condition, machine, texts));
  if (at !== undefined) lines.push(atInWords(at, texts));
  if (during) lines.push(texts.during(during));
  return lines.length > 0 ? lines : [texts.always];
}

export function boxName(name: string, texts: Texts): string {
  return name === ANY_STATE ? texts.anyState : name;
}
