import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { PreviewPlayer } from '../../../components/editor/timeline/model/preview-player.js';
import { visiblePayloadsAt } from '../../../components/editor/timeline/model/visible-payloads.js';
import { Animator, particlesAt } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import { sheet } from '../../game/animator/logged.js';

const twentieths = fc.integer({ min: 0, max: 19 }).map((count) => count / 20);
const place = fc.oneof(fc.record({ progress: twentieths }), fc.record({ frame: fc.nat(3) }));
const end = fc.oneof(fc.record({ endProgress: twentieths }), fc.record({ endFrame: fc.nat(3) }));
const effect = fc.record({ type: fc.constant('effect'), count: fc.nat(6), duration: fc.constantFrom(0.1, 0.35, 2) });
const event = fc.oneof(
  fc.tuple(place, effect).map(([place, payload]) => ({ ...place, payload })),
  fc.tuple(place, end).map(([place, end]) => ({ ...place, ...end, payload: { type: 'hitbox' } })),
);
const state = fc.record({
  name: fc.constant('attack'),
  motion: fc.constantFrom({ type: 'clip', clip: 'swing' }, { type: 'clip', clip: 'back' }),
  speed: fc.constantFrom(1, 0.5, 2, -1),
  events: fc
    .array(event, { maxLength: 6 })
    .map((events) => events.map((each, index) => ({ ...each, name: `${index}` }))),
});

const rounded = (particles) =>
  particles.map(({ x, y, size }) => [x, y, size].map((value) => Math.round(value * 1e4) + 0));

describe('The preview', () => {
  it('draws after a scrub the effects and hitboxes that a game has after playing to that time', () => {
    const steps = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 8 });
    const property = fc.property(state, steps, (state, hundredths) => {
      // A game starts an effect when its event fires, and keeps a hitbox from its begin to its end.
      const game = new Animator({ states: [state] }, { sheet });
      const live = new Map();
      game.on('*', (fired) => (fired.phase === 'end' ? live.delete(fired.name) : live.set(fired.name, fired)));
      game.play('attack');
      // The odd start keeps the playhead off the very instant at which something begins or ends.
      for (const step of [0.137, ...hundredths]) game.advance(step / 100 / Math.abs(state.speed));
      const played = [...live.values()].map(({ name, payload, progress }) => {
        const age = Math.abs((game.progress - progress) / state.speed);
        return [name, payload.type === 'hitbox' || rounded(particlesAt(payload, age))];
      });

      const player = new PreviewPlayer(new Animator({ states: [state] }, { sheet }));
      player.seek(game.progress);
      const scrubbed = visiblePayloadsAt(state, player.motion, player.moment).map(({ index, payload, age }) => [
        `${index}`,
        payload.type === 'hitbox' || rounded(particlesAt(payload, age)),
      ]);
      expect(Object.fromEntries(scrubbed)).to.eql(Object.fromEntries(played));
    });
    holds(property, 500);
  });

  it('keeps an effect of a loop flying over the seam', () => {
    const events = [{ name: 'dust', progress: 0.9, payload: { type: 'effect' } }];
    const state = { name: 'run', motion: { type: 'timed', duration: 2 }, loop: true, events };
    const player = new PreviewPlayer(new Animator({ states: [state] }));
    player.seek(0.05);
    expect(visiblePayloadsAt(state, player.motion, player.moment)[0].age).to.be.closeTo(0.3, 1e-9);
  });
});

describe('particlesAt', () => {
  it('starts at the offset, flies at the angle, and is over after the duration', () => {
    const effect = { offset: { x: 5, y: -8 }, count: 1, speed: 100, angle: -90, duration: 1, color: 'red' };
    expect(particlesAt(effect, 0)).to.eql([{ x: 5, y: -8, size: 2, color: 'red', alpha: 1 }]);
    // Half way through its life it has gone three quarters of the way that it would have at its first speed.
    expect(rounded(particlesAt(effect, 0.5))).to.eql([[5e4, -45.5e4, 1.5e4]]);
    expect([particlesAt(effect, 1), particlesAt(effect, -0.1)]).to.eql([[], []]);
  });
});
