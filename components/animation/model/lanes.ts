import type { AnimatorData, AnimatorEventData } from '../../formats/animator.js';
import { isObject, jsonEqual } from '../../foundation/model/json.js';
import { listOf, type ResolvedMotion } from './motion.js';
import { placementOf, progressOf, type Placement } from './placement.js';

export interface Marker {
  /** The event's place in the state's `events`. */
  readonly index: number;
  readonly place: Placement;
  /** How many markers before it in its lane sit at the very same place. */
  readonly stacked: number;
}

/** The events of one name. */
export interface Lane {
  readonly name: string;
  readonly rank: number;
  readonly markers: readonly Marker[];
}

const namesByFile = new WeakMap<AnimatorData, ReadonlyMap<string, number>>();

/** Every event name of a file with its rank: first `eventNames`, then by alphabet, so that no drag changes the order. */
export function rankedNames(data: AnimatorData): ReadonlyMap<string, number> {
  let ranks = namesByFile.get(data);
  if (!ranks) {
    const used = new Set(listOf(data.states).flatMap((state) => listOf(state?.events).map(nameOf)));
    const names = new Set([...listOf(data.eventNames), ...[...used].sort()]);
    ranks = new Map(Array.from(names, (name, rank) => [name, rank]));
    namesByFile.set(data, ranks);
  }
  return ranks;
}

export function lanesOf(
  events: readonly AnimatorEventData[],
  motion: ResolvedMotion,
  ranks: ReadonlyMap<string, number>,
): Lane[] {
  const byName = new Map<string, Marker[]>();
  events.forEach((event, index) => {
    if (!isObject(event as unknown)) return;
    const name = nameOf(event);
    const markers = byName.get(name) ?? [];
    byName.set(name, markers);
    const place = placementOf(event, motion);
    const last = markers.at(-1);
    markers.push({ index, place, stacked: last && jsonEqual(last.place, place) ? last.stacked + 1 : 0 });
  });
  const lanes = Array.from(byName, ([name, markers]) => ({ name, rank: ranks.get(name) ?? 0, markers }));
  return lanes.sort((a, b) => a.rank - b.rank);
}

/** One marker for each of `places` equal stretches of the ruler and for each slot, and the selected one. */
export function thinnedOut(
  markers: readonly Marker[],
  motion: ResolvedMotion,
  places: number,
  selected?: number,
): Marker[] {
  const taken = new Set<number | string>();
  return markers.filter(({ index, place }) => {
    const spot = 'timing' in place ? place.timing : Math.floor(progressOf(place, motion) * places);
    const isFirst = !taken.has(spot);
    taken.add(spot);
    return isFirst || index === selected;
  });
}

function nameOf(event: AnimatorEventData): string {
  return typeof event?.name === 'string' ? event.name : '';
}
