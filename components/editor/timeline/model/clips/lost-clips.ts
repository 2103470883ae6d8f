import type { AnimatorStateData } from '../../../../formats/animator.js';
import { jsonEqual } from '../../../../core/model/json.js';
import type { SpriteSheet } from '../../../../stage/model/sprite-sheet.js';
import { durationsOf, recordOf } from './clip-records.js';
import { clipsPlayedBy } from './played-clips.js';

/** Names that share less than this of their pairs of letters are not alike. */
const ALIKE = 0.5;

/** The clips that no state plays. A clip that was renamed is among them. */
export function unplayedClips(states: readonly AnimatorStateData[], sheet: SpriteSheet): string[] {
  const played = new Set(states.flatMap(clipsPlayedBy).map(({ clip }) => clip));
  return sheet.clips.map(({ name }) => name).filter((name) => !played.has(name));
}

/** What a clip that a state has lost is probably called now: one with a like name or the recorded timing, or the only one if it is about as long. */
export function newNameOf(
  lost: string,
  state: AnimatorStateData,
  sheet: SpriteSheet,
  unplayed: readonly string[],
): string | undefined {
  const record = recordOf(state, lost);
  if (unplayed.length === 0) return undefined;
  const isNear = !record || Math.abs(record.length - durationsOf(sheet, unplayed[0]!)!.length) < 2;
  if (unplayed.length === 1 && isNear) return unplayed[0];
  const [best, second] = unplayed
    .map((name) => ({
      name,
      score: likeness(lost, name) + (record && jsonEqual(record, durationsOf(sheet, name)) ? ALIKE : 0),
    }))
    .sort((a, b) => b.score - a.score);
  return best!.score >= ALIKE && best!.score > (second?.score ?? 0) ? best!.name : undefined;
}

/** Dice's coefficient, from 0 to 1. */
function likeness(a: string, b: string): number {
  const pairsOf = (name: string): Set<string> =>
    new Set(Array.from(` ${name.toLowerCase()}`, (letter, index) => letter + (name.toLowerCase()[index] ?? ' ')));
  const [own, other] = [pairsOf(a), pairsOf(b)];
  return (2 * [...own].filter((pair) => other.has(pair)).length) / (own.size + other.size);
}
