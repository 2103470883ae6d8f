import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { holds } from '../../support/property.js';
import { playing, timed } from './logged.js';

const NAMES = ['a', 'b', 'c'];

// Round numbers, so that steps often end right on an event, a frame or a seam.
const progress = fc.integer({ min: 0, max: 20 }).map((twentieths) => twentieths / 20);
const event = fc.record(
  {
    name: fc.constantFrom('hit', 'step', 'jump', 'turn'),
    timing: fc.constantFrom('update', 'update', 'update', 'enter', 'exit'),
    progress,
    frame: fc.nat(6),
    endProgress: progress,
    endFrame: fc.nat(6),
    once: fc.boolean(),
  },
  { requiredKeys: ['name', 'progress'] },
);
const children = ['swing', 'bounce'].map((clip, index) => ({ clip, at: index * 4 - 1 }));
const state = (name) =>
  fc.record({
    name: fc.constant(name),
    motion: fc.oneof(
      fc.constantFrom('swing', 'back', 'bounce').map((clip) => ({ type: 'clip', clip })),
      fc.constantFrom(0.1, 0.3, 0.5, 1, 1 / 3).map((duration) => ({ type: 'timed', duration })),
      fc.constant({ type: 'blend1d', parameter: 'still', children }),
    ),
    loop: fc.boolean(),
    speed: fc.constantFrom(1, 1, -1, 2, 0.5, -1.5),
    next: fc.constantFrom('', ...NAMES),
    events: fc.array(event, { maxLength: 6 }),
  });
const milliseconds = fc.oneof(fc.nat(400), fc.constantFrom(0, 50, 100, 250, 1000));

/** Plays these steps, with listeners that change the state and the direction a few times. */
function run(states, steps) {
  const { animator, log } = playing(...states);
  let reactions = 0;
  animator.on('jump', () => reactions < 6 && animator.play(NAMES[reactions++ % 3]));
  animator.on('turn', () => reactions++ < 6 && (animator.speed *= -1));
  for (const step of steps) animator.advance(step / 1000);
  const events = log.map((e) => `${e.state} ${e.name} ${e.phase} ${e.lap} ${e.progress.toFixed(6)}`);
  return { events, state: animator.state, frame: animator.sheetFrame, progress: animator.progress.toFixed(6) };
}

describe('The log of an Animator', () => {
  it('is the same however time is cut', () => {
    const cuts = fc.array(milliseconds, { minLength: 1, maxLength: 40, size: 'max' });
    const property = fc.property(fc.tuple(...NAMES.map(state)), cuts, (states, steps) => {
      expect(run(states, steps)).to.eql(run(states, [steps.reduce((sum, step) => sum + step)]));
    });
    holds(property, 1500);
  });

  it('has exactly one end for every begin, before any exit, whatever interrupts it', () => {
    const states = fc.tuple(...NAMES.map(state));
    const action = fc.oneof(
      { weight: 6, arbitrary: milliseconds.map((step) => ['advance', step / 1000]) },
      fc.constantFrom(['turn'], ['turn'], ['stop'], ['advance', 5000.25], ...NAMES.map((name) => ['play', name])),
      progress.map((to) => ['seek', to]),
      states.map((list) => [
        'setData',
        { states: list.slice(list[0].loop ? 0 : 1).map((each) => ({ ...each, next: '' })) },
      ]),
    );
    const actions = fc.array(action, { maxLength: 20, size: 'max' });
    const property = fc.property(states, actions, actions, (states, calls, reactions) => {
      const { animator } = playing(...states);
      const act = ([method, argument]) => {
        if (method === 'turn') animator.speed *= -1;
        else if (method !== 'play' || animator.data.states.some(({ name }) => name === argument))
          animator[method](argument);
      };
      const open = new Map();
      const openCount = () => [...open.values()].reduce((a, b) => a + b, 0);
      animator.on('*', ({ name, state, phase }) => {
        const count = (open.get(state + name) ?? 0) + ({ begin: 1, end: -1 }[phase] ?? 0);
        open.set(state + name, count);
        if (count < 0 || (/enter|exit/.test(phase) && openCount() > 0)) expect.fail(`${name} ${phase} is out of turn`);
      });
      const waiting = reactions.filter(([method]) => method !== 'advance');
      animator.on('jump', () => waiting.length > 0 && act(waiting.pop()));
      calls.forEach(act);
      waiting.length = 0;
      animator.stop();
      expect(openCount()).to.equal(0);
    });
    holds(property, 500);
  });

  it('has each event of a loop once a lap, at common frame rates', () => {
    const rate = fc.constantFrom(24, 30, 60, 144);
    const property = fc.property(fc.array(progress, { maxLength: 5 }), rate, (points, framesPerSecond) => {
      const events = points.map((point) => ({ name: 'x', progress: point }));
      const { animator, log } = playing(timed('a', 0.5, events, { loop: true }));
      for (let frame = 0; frame < 10 * framesPerSecond; frame++) animator.advance(1 / framesPerSecond);
      const lap = points.toSorted((a, b) => a - b);
      const expected = [...Array(20).fill(lap).flat(), ...lap.filter((point) => point === 0)];
      expect(log.map((fired) => fired.progress)).to.eql(expected);
    });
    holds(property);
  });
});
