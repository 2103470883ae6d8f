import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { expect } from 'chai';
import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { digestOfPlay } from './random-play.js';

// The digests come from `digestOfPlay` on the code of commit 2f4431b, with the seeds 0 to 199.
it('A file with no transitions plays exactly as it did in the last release', () => {
  const released = JSON.parse(readFileSync('test/game/animator/released-digests.json', 'utf8'));
  const changed = [...released.keys()].filter(
    (seed) => digestOfPlay({ Animator, readSpriteSheet }, seed) !== released[seed],
  );
  expect([new Set(released).size, changed]).to.eql([200, []]);
});
