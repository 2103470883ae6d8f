// Events have no ids. This finds what each became in an edited state, by what the events are.
import { jsonEqual } from '../../../core/model/json.js';
import type { Cue } from './cues.js';

/**
 * Gives a function from the place of an event in `before` to its cue in `after`, which is undefined if it is gone. Both
 * lists have one cue for each event.
 */
export function matchEvents(before: readonly Cue[], after: readonly Cue[]): (index: number) => Cue | undefined {
  const matches = new Map<number, Cue>();
  const unmatched = new Set(after);
  const byPlacement = groupBy(after, ({ kind, placement }) => placement + kind);
  // Events that are unchanged pair up first, then those that only stayed in their place.
  for (const comparesPayloads of [true, false]) {
    for (const { index, kind, placement, payload } of before) {
      if (matches.has(index)) continue;
      const twins = byPlacement.get(placement + kind) ?? [];
      const place = twins.findIndex((twin) => !comparesPayloads || jsonEqual(twin.payload, payload));
      if (place < 0) continue;
      matches.set(index, twins[place]!);
      unmatched.delete(twins.splice(place, 1)[0]!);
    }
  }

  const lost = new Map(before.filter(({ index }) => !matches.has(index)).map((cue) => [cue.index, cue]));
  const [olds, news] = [lost.values(), unmatched].map((cues) => groupBy(cues, ({ kind }) => kind));
  return (index) => {
    const cue = lost.get(index);
    if (!cue) return matches.get(index);
    const rivals = olds!.get(cue.kind)!;
    const candidates = news!.get(cue.kind) ?? [];
    // If none was added or removed, they were only moved. Otherwise two are one event if each is the other's nearest.
    if (rivals.length === candidates.length) return candidates[rivals.indexOf(cue)];
    const candidate = nearest(candidates, cue);
    return candidate && nearest(rivals, candidate) === cue ? candidate : undefined;
  };
}

function nearest(cues: readonly Cue[], to: Cue): Cue | undefined {
  const distance = ({ progress }: Cue): number => Math.abs(progress - to.progress);
  return cues.reduce<Cue | undefined>((best, cue) => (best && distance(best) <= distance(cue) ? best : cue), undefined);
}

function groupBy(cues: Iterable<Cue>, keyOf: (cue: Cue) => string): Map<string, Cue[]> {
  const groups = new Map<string, Cue[]>();
  for (const cue of cues) {
    const key = keyOf(cue);
    if (!groups.get(key)?.push(cue)) groups.set(key, [cue]);
  }
  return groups;
}
