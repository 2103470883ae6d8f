import type { AnimatorData, AnimatorEventData } from '../../../formats/animator.js';
import { listOf, nameOf } from '../../../game/animator/model/motion.js';

const namesByFile = new WeakMap<AnimatorData, ReadonlyMap<string, number>>();
const namesByList = new WeakMap<readonly AnimatorEventData[], readonly string[]>();

export function eventNamesOf({ eventNames }: AnimatorData): string[] {
  return listOf(eventNames).filter((name) => typeof name === 'string');
}

/** Every event name of a file with its rank: first `eventNames`, then by alphabet, so that no drag changes the order. */
export function rankedNames(data: AnimatorData): ReadonlyMap<string, number> {
  let ranks = namesByFile.get(data);
  if (!ranks) {
    const used = listOf(data.states).flatMap((state) => namesIn(listOf(state?.events)));
    const names = new Set([...eventNamesOf(data), ...used.sort()]);
    ranks = new Map(Array.from(names, (name, rank) => [name, rank]));
    namesByFile.set(data, ranks);
  }
  return ranks;
}

function namesIn(events: readonly AnimatorEventData[]): readonly string[] {
  const names = namesByList.get(events) ?? [...new Set(events.map(nameOf))];
  namesByList.set(events, names);
  return names;
}
