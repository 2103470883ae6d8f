import type { Direction } from '../../input/model/bindings.js';
import { moveFrom, spotIn, stillAdjoin, type Move, type Spot } from '../model/spatial.js';
import { canFocus } from './focus.js';
import { measureControls } from './measure.js';
import { keepsSideways } from './native-controls.js';

/** With fewer controls than this, measuring them all for each move takes no time to speak of. */
const MANY = 100;

/** The last measure of each host that has many controls. */
const lastMeasures = new WeakMap<Element, readonly Spot<HTMLElement>[]>();

/** The hosts in which a quick measure has led to what cannot take the focus. Mixing both kinds could hide a control. */
const needsCare = new WeakSet<Element>();

const countOf = (spots: readonly Spot<HTMLElement>[]): number =>
  spots.reduce((count, { members }) => count + (members ? countOf(members) : 1), 0);

/** Where a move leads among the controls in `roots`. */
export function findTarget(
  host: Element,
  roots: readonly HTMLElement[],
  from: HTMLElement,
  direction: Direction,
): Move<HTMLElement> | undefined {
  const moveAmong = (spots: readonly Spot<HTMLElement>[]): Move<HTMLElement> | undefined =>
    moveFrom(spots, from, direction, keepsSideways(from));

  // An old measure is trusted only for a step to a close neighbour, since nothing new can lie between those two.
  const last = lastMeasures.get(host);
  const guess = last && moveAmong(last);
  if (guess && !guess.wraps && canFocus(guess.control)) {
    const before = [spotIn(last, from), spotIn(last, guess.control)] as const;
    const now = [from.getBoundingClientRect(), guess.control.getBoundingClientRect()] as const;
    if (stillAdjoin(before, now, direction)) return guess;
  }

  const isQuick = !needsCare.has(host);
  const spots = measureControls(roots, { from, isQuick });
  const found = moveAmong(spots);
  if (countOf(spots) >= MANY) lastMeasures.set(host, spots);
  else lastMeasures.delete(host);
  if (!found || !isQuick || canFocus(found.control)) return found;
  needsCare.add(host);
  return findTarget(host, roots, from, direction);
}
