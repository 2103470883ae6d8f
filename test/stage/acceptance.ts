import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holds } from '../support/property.js';

/**
 * Runs a fuzzer whose `check` returns whether its input was accepted, and fails if less than `share` of them were.
 * Without that count, a reader that refuses everything would pass.
 */
export function holdsAndAccepts(share, arbitraries, check, runs) {
  let [tried, accepted] = [0, 0];
  const count = (...values) => {
    tried++;
    if (check(...values)) accepted++;
  };
  holds(fc.property(...arbitraries, count), runs);
  assert.ok(accepted >= share * tried, `Only ${accepted} of ${tried} inputs were accepted.`);
}
