import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { holds } from '../../support/property.js';
import { machine } from './machine.js';

const NAMES = ['a', 'b', 'c', 'd'];
const TRIGGERS = ['jump', 'hit'];
const name = fc.constantFrom(...NAMES);

// Round numbers, so that steps often end right on an event, an `at` or the end of a buffer.
const progress = fc.nat(10).map((tenths) => tenths / 10);
const event = fc.record(
  {
    name: fc.constantFrom('combo', 'combo', 'step', 'cue'),
    progress,
    endProgress: progress,
    frame: fc.nat(5),
    direction: fc.constantFrom('down', 'right'),
  },
  { requiredKeys: ['name', 'progress'] },
);
const children = [
  { clip: 'swing', direction: 'down' },
  { clip: 'bounce', direction: 'right' },
];
const state = (name) =>
  fc.record({
    name: fc.constant(name),
    motion: fc.constantFrom(...[0, 0.2, 0.5, 1 / 3].map((duration) => ({ type: 'timed', duration })), {
      type: 'directional',
      children,
    }),
    loop: fc.boolean(),
    speed: fc.constantFrom(1, 1, 2, -1),
    next: fc.constantFrom('', '', ...NAMES),
    events: fc.array(event, { maxLength: 4 }).map((events) => [{ name: 'in', timing: 'enter' }, ...events]),
  });
const condition = fc.oneof(
  fc.record({ parameter: fc.constantFrom('armed', ...TRIGGERS) }),
  fc.record({ parameter: fc.constant('speed'), is: fc.constantFrom('>', '<=', '==', '!='), value: fc.nat(2) }),
);
const transition = fc.record(
  {
    from: fc.oneof(name, fc.constant('*'), fc.array(name, { maxLength: 3 })),
    to: name,
    when: fc.array(condition, { maxLength: 2 }),
    at: progress,
    during: fc.constantFrom('', 'combo'),
    keepProgress: fc.boolean(),
    fade: progress,
  },
  { requiredKeys: ['from', 'to', 'when'] },
);
const parameters = {
  speed: { type: 'number' },
  armed: { type: 'flag' },
  jump: { type: 'trigger' },
  hit: { type: 'trigger', buffer: 0.4 },
};
const file = fc
  .record({
    parameters: fc.constant(parameters),
    states: fc.tuple(...NAMES.map(state)),
    transitions: fc.array(transition, { minLength: 1, maxLength: 8 }),
  })
  // A circle of `next` links that takes no time is an error, which other tests cover.
  .map((data) => ({
    ...data,
    states: data.states.map((each) => (each.motion.duration === 0 ? { ...each, next: '' } : each)),
  }));
const input = fc.oneof(
  fc.tuple(fc.constant('trigger'), fc.constantFrom(...TRIGGERS)),
  fc.tuple(fc.constant('setParameter'), fc.constant('speed'), fc.nat(2)),
  fc.tuple(fc.constant('setParameter'), fc.constant('armed'), fc.boolean()),
  fc.tuple(fc.constant('face'), fc.record({ x: fc.integer({ min: -1, max: 1 }), y: fc.nat(1) })),
);
const milliseconds = fc.oneof(fc.nat(300), fc.constantFrom(0, 50, 100, 150, 500));
const script = fc.array(fc.record({ input, steps: fc.array(milliseconds, { minLength: 1, maxLength: 6 }) }), {
  maxLength: 10,
  size: 'max',
});

/** Plays a script. A `cue` event sets a trigger, so that some inputs come in the middle of a step. */
function run(data, moves) {
  const { animator, log, after } = machine(data);
  const sets = { jump: 0, hit: 0 };
  const set = (trigger) => (sets[trigger]++, animator.trigger(trigger));
  animator.on('cue', () => sets.jump < 20 && set('jump'));
  for (const { input, steps } of moves) {
    if (input[0] === 'trigger') set(input[1]);
    else animator[input[0]](...input.slice(1));
    const end = steps.map((step) => after(step / 1000)).at(-1);
    const { state, weight } = animator.previous ?? {};
    log.push(`${end}, fading ${state} ${weight?.toFixed(5)}`);
  }
  animator.stop();
  return { log, sets };
}

describe('Any state machine', () => {
  it('has the same states and events however time is cut between its inputs', () => {
    let entered = 0;
    const property = fc.property(file, script, (data, moves) => {
      const whole = moves.map(({ input, steps }) => ({ input, steps: [steps.reduce((sum, step) => sum + step)] }));
      const { log } = run(data, moves);
      expect(log).to.eql(run(data, whole).log);
      entered += log.filter((line) => line.endsWith('enter')).length;
    });
    holds(property, 600);
    expect(entered).to.be.above(1800);
  });

  it('ends every range that it begins, before it leaves the state', () => {
    const property = fc.property(file, script, (data, moves) => {
      let open = 0;
      for (const line of run(data, moves).log) {
        open += line.endsWith(' begin') - line.endsWith(' end');
        expect(open).to.be.within(0, line.endsWith(' enter') ? 0 : Infinity);
      }
      expect(open).to.equal(0);
    });
    holds(property, 300);
  });

  it('uses a trigger at most once', () => {
    const property = fc.property(file, script, (data, moves) => {
      const transitions = data.transitions.map((each) => ({ ...each, when: [...each.when, { parameter: 'hit' }] }));
      const { log, sets } = run(
        { ...data, transitions, states: data.states.map((each) => ({ ...each, next: '' })) },
        moves,
      );
      expect(log.filter((line) => line.endsWith(' enter')).length).to.be.at.most(1 + sets.hit);
    });
    holds(property, 300);
  });

  it('comes back from a step of any length', () => {
    const property = fc.property(file, fc.constantFrom(1e4, 1e12, 1e300), (data, seconds) => {
      const { animator } = machine(data);
      animator.advance(seconds);
      expect(animator.progress).to.be.within(0, 1);
      expect(animator.previous?.weight ?? 0).to.be.within(0, 1);
    });
    holds(property, 60);
  });
});
