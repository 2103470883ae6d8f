import type { AnimatorEventData } from '../../formats/animator.js';
import { isObject, jsonEqual } from '../../foundation/model/json.js';
import type { ResolvedMotion } from './motion.js';
import { placementOf, type Placement } from './placement.js';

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

/** Lanes in the order of `eventNames` and then of the alphabet, so that moving an event never moves its lane. */
export function lanesOf(
  events: readonly AnimatorEventData[],
  motion: ResolvedMotion,
  eventNames: readonly string[],
): Lane[] {
  const byName = new Map<string, Marker[]>();
  events.forEach((event, index) => {
    if (!isObject(event as unknown)) return;
    const name = typeof event.name === 'string' ? event.name : '';
    const markers = byName.get(name) ?? [];
    byName.set(name, markers);
    const place = placementOf(event, motion);
    const last = markers.at(-1);
    markers.push({ index, place, stacked: last && jsonEqual(last.place, place) ? last.stacked + 1 : 0 });
  });
  const others = [...byName.keys()].filter((name) => !eventNames.includes(name)).sort();
  return [...new Set([...eventNames, ...others])].flatMap((name) => {
    const markers = byName.get(name);
    return markers ? { name, rank: rankOf(name, eventNames), markers } : [];
  });
}

/** A number to colour a name by, the same in every state. */
export function rankOf(name: string, eventNames: readonly string[]): number {
  if (eventNames.includes(name)) return eventNames.indexOf(name);
  return [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0);
}
