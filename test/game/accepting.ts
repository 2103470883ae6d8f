import { expect } from 'chai';
import { holds } from '../support/property.js';

/**
 * Checks a fuzzer's property, and that its reader accepted enough: a reader that refuses everything has no wrong results.
 * `propertyWith` is given the function to call for each input that was accepted.
 */
export async function holdsAccepting(least, propertyWith, runs?) {
  let accepted = 0;
  await holds(
    propertyWith(() => void accepted++),
    runs,
  );
  expect(accepted, 'the inputs that were accepted').to.be.at.least(least);
}
