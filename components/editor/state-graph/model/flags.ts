// What the graph warns of. A circle and an unreachable state are no issues of the file, since a game may mean them.
import { say, wordingOf, type Wording } from '../../../core/model/message.js';
import { compare, type Condition, type Transition } from '../../../game/animator/model/transitions.js';
import type { Machine } from './machine.js';
import { transitionIssues } from './transition-issues.js';

/** The search for circles follows at most this many transitions. The number of paths can grow exponentially. */
const MAX_STEPS = 20_000;
const MAX_CIRCLE_LENGTH = 100;

/** A warning about a state, a transition, or the whole file if it has neither. */
export interface Flag {
  readonly state?: string;
  readonly transition?: number;
  readonly message: Wording;
  /** Whether it is also an issue of the document, which the inspector shows on its row. */
  readonly isIssue?: boolean;
}

export function flagsOf(machine: Machine): Flag[] {
  const leaving = new Map([...machine.states.keys()].map((name) => [name, [] as Transition[]]));
  for (const transition of machine.transitions) {
    for (const name of machine.sourcesOf(transition)) leaving.get(name)!.push(transition);
  }
  const unknownNames = transitionIssues(machine.data).map((issue) => {
    const [, list, index] = issue.path.split('/');
    return { transition: list === 'transitions' ? Number(index) : undefined, message: wordingOf(issue), isIssue: true };
  });
  const lacksStart = !machine.start && machine.transitions.length > 0;
  return [
    ...(lacksStart ? [{ message: 'There is no start state, so nothing plays until the game calls play().' }] : []),
    ...unknownNames,
    ...circlesIn(machine, leaving),
    ...unreachableIn(machine, leaving),
  ];
}

type Leaving = ReadonlyMap<string, readonly Transition[]>;

function unreachableIn(machine: Machine, leaving: Leaving): Flag[] {
  if (machine.transitions.length === 0) return [];
  const names = [...machine.states.keys()];
  const reached = new Set([machine.states.has(machine.start) ? machine.start : names[0]!]);
  for (const name of reached) {
    if (machine.nextOf(name)) reached.add(machine.nextOf(name));
    for (const { to } of leaving.get(name) ?? []) reached.add(to);
  }
  return names
    .filter((name) => !reached.has(name))
    .map((name) => ({ state: name, message: say('Nothing leads to "{name}" from the start.', { name }) }));
}

/** Flags each transition on a circle whose conditions can all hold at one instant. */
function circlesIn(machine: Machine, leaving: Leaving): Flag[] {
  const flags = new Map<number, Flag>();
  const needsNoTime = ({ at, during, when }: Transition): boolean =>
    !at && !during && when.every(({ is }) => is !== 'set');
  let steps = 0;
  const follow = (states: readonly string[], path: readonly Transition[]): void => {
    for (const transition of leaving.get(states.at(-1)!) ?? []) {
      if (!needsNoTime(transition) || steps++ > MAX_STEPS) continue;
      const longer = [...path, transition];
      if (
        !canAllHold(
          longer.flatMap(({ when }) => when),
          machine,
        )
      )
        continue;
      if (transition.to === states[0]) {
        const circle = [...states, transition.to].join(' → ');
        const message = say('These can go round with no time passing: {circle}.', { circle });
        for (const { index } of longer) if (!flags.has(index)) flags.set(index, { transition: index, message });
      } else if (!states.includes(transition.to) && states.length < MAX_CIRCLE_LENGTH) {
        follow([...states, transition.to], longer);
      }
    }
  };
  for (const name of leaving.keys()) follow([name], []);
  return [...flags.values()];
}

function canAllHold(conditions: readonly Condition[], machine: Machine): boolean {
  return [...new Set(conditions.map(({ parameter }) => parameter))].every((name) => {
    const own = conditions.filter(({ parameter }) => parameter === name);
    // Only the bounds, and the stretches between and beyond them, can differ.
    const bounds = [...new Set(own.map(({ value }) => value))].sort((a, b) => a - b);
    const between = bounds.slice(1).map((bound, index) => (bound + bounds[index]!) / 2);
    const candidates = machine.parameters.get(name) === 'flag' ? [0, 1] : [-Infinity, ...bounds, ...between, Infinity];
    return candidates.some((value) => own.every((condition) => compare(value, condition)));
  });
}
