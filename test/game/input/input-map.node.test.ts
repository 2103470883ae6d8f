import { describe, it } from 'node:test';
import { getHeapSpaceStatistics } from 'node:v8';
import { expect } from 'chai';
import fc from 'fast-check';
import { Cooldown, InputMap } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import { controls, step, stepVector } from './controls.js';

const create = () => new InputMap(controls);

describe('InputMap', () => {
  it('reports a press from the next step on, and holds until both bindings are up', () => {
    const map = create();
    map.set('Space', 1);
    expect(map.held('jump')).to.equal(false);
    expect(step(map, 'jump')).to.equal('pressed held');
    map.set('pad:south', 0.6);
    map.set('Space', 0);
    expect(step(map, 'jump')).to.equal('held');
    map.set('pad:south', 0.5);
    expect([step(map, 'jump'), step(map, 'jump')]).to.eql(['released', '']);
  });

  it('does not miss a tap between two steps', () => {
    const map = create();
    map.set('Space', 1);
    map.set('Space', 0);
    expect([step(map, 'jump'), step(map, 'jump')]).to.eql(['pressed released', '']);
  });

  it('normalises keys, rescales a stick past a round dead zone, and takes the longest', () => {
    const map = create();
    const after = (control, value) => (map.set(control, value), stepVector(map));
    expect(after('pad:leftStick', { x: 0.14, y: 0.14 })).to.eql([0, 0]);
    expect(after('pad:leftStick', { x: 0, y: 0.6 })).to.eql([0, 0.5]);
    expect(after('KeyD', 1)).to.eql([1, 0]);
    expect(after('KeyW', 1)).to.eql([0.7071, -0.7071]);
    map.vector('move').x = 99;
    expect(after('KeyA', 1)).to.eql([0, -1]);
  });

  it('buffers a press for `consume`, once', () => {
    const map = create();
    const pressAndWait = (steps) => {
      map.set('Space', 1);
      map.set('Space', 0);
      for (let count = 0; count <= steps; count++) map.advance(0.1);
      return [map.consume('jump', 0.3), map.consume('jump', 0.3)];
    };
    expect([pressAndWait(3), pressAndWait(4)]).to.eql([
      [true, false],
      [false, false],
    ]);
  });

  it('knows the device that was used last, and ignores drift and releases', () => {
    const map = create();
    const after = (control, value) => (map.set(control, value), map.device);
    expect(after('pad:leftStick', { x: 0.1, y: 0 })).to.equal('keyboard');
    expect(after('pad:south', 1)).to.equal('gamepad');
    expect(after('mouse:left', 1)).to.equal('keyboard');
    expect(after('pad:south', 0)).to.equal('keyboard');
    expect(after('pad:leftStick', { x: 0.3, y: 0 })).to.equal('gamepad');
  });

  it('rebinds, adds, removes and resets, and names the other users of a control', () => {
    const map = create();
    map.set('Space', 1);
    map.advance(0);
    expect(map.rebind('jump', 0, 'KeyW')).to.eql(['move']);
    expect(step(map, 'jump')).to.equal('released');
    expect([map.rebind('jump', 2, 'KeyJ'), map.rebind('jump', 1, null)]).to.eql([[], []]);
    expect(map.overrides.actions).to.eql({ jump: ['KeyW', 'KeyJ'] });
    map.reset();
    expect([map.overrides.actions, map.actions[1].bindings]).to.eql([{}, ['Space', 'pad:south']]);
  });

  it('keeps overrides through a release that adds, drops or retypes actions', () => {
    const old = create();
    for (const name of ['jump', 'dash', 'pause']) old.rebind(name, 0, 'KeyQ');
    const { jump } = controls.actions;
    const next = new InputMap({ actions: { jump, dash: { type: 'vector' }, swim: { bindings: ['KeyF'] } } });
    next.overrides = JSON.parse(JSON.stringify(old.overrides));
    expect(next.actions.map(({ bindings }) => bindings)).to.eql([['KeyQ', 'pad:south'], [], ['KeyF']]);
    expect(next.overrides).to.eql(old.overrides);
  });

  it('reads as released while anything blocks it, and keeps the closing press from the game', () => {
    const map = create();
    map.set('Space', 1);
    map.advance(0);
    map.set('Escape', 1);
    const [first, second] = [map.block(), map.block()];
    expect([map.held('jump'), map.consume('jump', 1), step(map, 'jump')]).to.eql([false, false, 'released']);
    map.set('Space', 0);
    map.set('KeyD', 1);
    map.set('Space', 1);
    first();
    map.blocked = false;
    expect([map.blocked, stepVector(map)]).to.eql([true, [0, 0]]);
    second();
    expect([step(map, 'jump'), map.pressed('pause'), stepVector(map)]).to.eql(['', false, [1, 0]]);
    map.set('Space', 0);
    expect(step(map, 'jump')).to.equal('');
    map.set('Space', 1);
    expect(step(map, 'jump')).to.equal('pressed held');
  });

  it('keeps the closing press from a vector too', () => {
    const map = create();
    map.blocked = true;
    map.set('KeyW', 1);
    map.blocked = false;
    expect(stepVector(map)).to.eql([0, 0]);
  });

  const withJump = (jump) => () => new InputMap({ actions: { jump } });
  for (const [fault, message] of [
    [withJump({ bindings: ['a'] }), /^\/actions\/jump: There is no control "a".*"KeyA"/],
    [withJump({ bindings: ['Spcae'] }), /no control "Spcae"/],
    [withJump({ bindings: ['pad:A'] }), /no control "pad:A".*south or east/],
    [withJump({ bindings: ['pad:leftStick'] }), /A button takes one key/],
    [withJump({ type: 'vector', bindings: [{ up: 'KeyW' }] }), /up, down, left, right/],
    [withJump({ type: 'axis' }), /"button" or "vector"/],
    [withJump({ bindings: 'Space' }), /must be a list/],
    [withJump({ deadZone: 1 }), /below 1/],
    [withJump(['Space']), /must be an object/],
    [() => new InputMap({ jump: {} }), /"actions" must be/],
    [() => new InputMap({ ...controls, version: 2 }), /version 2/],
    [() => create().held('jmup'), /no action "jmup".*"move", "jump", "dash", "pause"/],
    [() => create().set('space', 1), /no control "space"/],
    [() => create().rebind('jump', 3, 'KeyA'), /from 0 to 2/],
    [() => (create().overrides = controls), /not "gizmokit\/input-overrides"/],
  ]) {
    it(`refuses with ${message}`, () => expect(fault).to.throw(message));
  }

  it('allocates nothing in a step in which nothing happens', () => {
    const map = create();
    map.set('Space', 1);
    const used = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
    const run = () => {
      const before = used();
      for (let count = 0; count < 20_000; count++) map.advance(0.016);
      return used() - before;
    };
    // The first runs are not optimised yet, and a collection in a run makes its figure negative.
    expect(Math.min(...Array.from({ length: 100 }, run).filter((bytes) => bytes >= 0))).to.be.below(10_000);
  });
});

describe('InputMap, over any sequence of controls, rebinds, blocks and lost focus', () => {
  const KEYS = ['Space', 'KeyW', 'KeyD', 'KeyA', 'pad:south', 'pad:rightTrigger'];
  const key = fc.constantFrom(...KEYS);
  const axis = fc.oneof(fc.double({ min: -1.5, max: 1.5 }), fc.constantFrom(NaN, Infinity, 1, -1));
  const move = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant('set'), key, fc.constantFrom(0, 0.4, 0.7, 1)) },
    fc.tuple(fc.constant('set'), fc.constant('pad:leftStick'), fc.record({ x: axis, y: axis })),
    fc.tuple(fc.constant('rebind'), fc.constant('jump'), fc.nat(1), key),
    fc.constantFrom(['reset'], ['blur'], ['block']),
  );

  /** Plays the steps, each a list of moves, and then lets go of everything. */
  function play(steps, check) {
    const map = create();
    const own = {
      blur: () => [...KEYS, 'pad:leftStick'].forEach((control) => map.set(control, 0)),
      block: () => (map.blocked = !map.blocked),
    };
    for (const moves of [...steps, [['blur']]]) {
      for (const [name, ...values] of moves) (own[name] ?? map[name].bind(map))(...values);
      map.advance(0.016);
      check(map);
    }
    expect(map.actions.filter(({ name }) => map.held(name))).to.eql([]);
  }

  it('reports each press once, with its release', () => {
    let total = 0;
    holds(
      fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
        let open = 0;
        play(
          moves.map((each) => [each]),
          (map) => {
            total += map.pressed('jump');
            open += map.pressed('jump') - map.released('jump');
            expect(open).to.equal(Number(map.held('jump')));
          },
        );
      }),
    );
    expect(total).to.be.above(100);
  });

  it('never changes `held` unreported, and gives no vector longer than 1', () => {
    holds(
      fc.property(fc.array(fc.array(move, { maxLength: 6 }), { maxLength: 30, size: 'max' }), (steps) => {
        let wasHeld = false;
        play(steps, (map) => {
          const [held, pressed, released] = [map.held('jump'), map.pressed('jump'), map.released('jump')];
          if (held === wasHeld) expect(pressed).to.equal(released);
          else expect(held ? pressed : released).to.equal(true);
          wasHeld = held;
          const { x, y } = map.vector('move');
          expect(Math.hypot(x, y)).to.be.at.most(map.blocked ? 0 : 1);
        });
      }),
    );
  });
});

describe('Cooldown', () => {
  it('returns charges one after another, however the time is cut', () => {
    holds(
      fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 200 }), (shares) => {
        const cooldown = new Cooldown({ duration: 2, charges: 2 });
        expect([cooldown.use(), cooldown.use(), cooldown.use()]).to.eql([true, true, false]);
        const pass = (seconds) => {
          const sum = shares.reduce((a, b) => a + b);
          for (const share of shares) cooldown.advance((seconds * share) / sum);
        };
        pass(3);
        expect(cooldown.charges).to.equal(1);
        expect(cooldown.remaining).to.be.closeTo(1, 1e-9);
        pass(1);
        expect([cooldown.charges, cooldown.remaining]).to.eql([2, 0]);
      }),
    );
  });

  it('does not start again when another charge is used, and ignores time that is no number', () => {
    const cooldown = new Cooldown({ duration: 2, charges: 3 });
    cooldown.use();
    for (const seconds of [0.5, NaN, -1]) cooldown.advance(seconds);
    cooldown.use();
    expect([cooldown.charges, cooldown.remaining]).to.eql([1, 1.5]);
    cooldown.advance(Infinity);
    expect([cooldown.charges, cooldown.remaining]).to.eql([3, 0]);
  });

  it('refuses a bad duration or number of charges', () => {
    expect(() => new Cooldown({ duration: NaN })).to.throw('"duration"');
    expect(() => new Cooldown({ duration: 1, charges: 0 })).to.throw('"charges"');
  });
});
