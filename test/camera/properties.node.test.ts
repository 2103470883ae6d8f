import { test } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { validateProfile } from '../../components/runtime.js';
import { holds } from '../support/property.js';
import { drag, expectPose, on, rigOf, rigWith } from './rigs.js';

const { constant, constantFrom, oneof, record } = fc;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const vector = (number) => record({ x: number, y: number });
const maybe = (value) => fc.option(value, { freq: 2 });
const extreme = constantFrom(NaN, Infinity, -Infinity, 0, -1, 1e308, -1e308, 5e-324);

const areas = record({
  type: constant('rect'),
  center: vector(between(-500, 500)),
  size: vector(between(0, 4000)),
  contain: constantFrom('view', 'center'),
  edge: constantFrom('slide', 'stop'),
});

/** `number(min, max)` gives each number of a unit. */
function profiles(number) {
  const seconds = oneof(constant(0), number(0, 1));
  const common = {
    delay: seconds,
    duration: seconds,
    easing: constantFrom('linear', 'smooth'),
    area: maybe(areas),
    filter: maybe(record({ type: constantFrom('step', 'limit'), size: number(1, 3), max: number(0, 90) })),
  };
  const action = oneof(
    record({ type: constant('move'), multiplier: number(-2, 2), amount: vector(number(-300, 300)), ...common }),
    record({ type: constant('zoom'), factor: number(1, 2), min: number(0.25, 1), max: number(1, 8), ...common }),
    record({ type: constant('moveTo'), position: maybe(vector(number(-3000, 3000))), ...common }),
    record({ type: constant('zoomTo'), zoom: number(0.25, 5), ...common }),
  );
  const input = record({ type: constantFrom('drag', 'wheel', 'pinch', 'click'), minDelta: number(0, 1) });
  const unit = record({ input, action, postAction: maybe(action), order: number(0, 1) });
  return record({ area: areas, units: fc.array(unit, { minLength: 1, maxLength: 6 }) });
}

/** Inputs, each with the seconds that pass after it. */
function scripts(number) {
  const at = vector(number(0, 800));
  const event = oneof(
    record({ type: constant('drag'), from: at, to: at }),
    record({ type: constant('wheel'), delta: number(-4, 4), at }),
    record({ type: constant('pinch'), scale: number(0.5, 2), at }),
    record({ type: constant('click'), at }),
  );
  return fc.array(fc.tuple(event, number(0, 1)), { minLength: 1, maxLength: 12 });
}

function expectInside({ pose, viewport }, { center, size, contain }) {
  expect(Object.values(pose).every(Number.isFinite) && pose.zoom > 0, JSON.stringify(pose)).to.equal(true);
  for (const [axis, side] of [
    ['x', 'width'],
    ['y', 'height'],
  ]) {
    const view = contain === 'view' ? viewport[side] / pose.zoom : 0;
    expect(Math.abs(pose[axis] - center[axis])).to.be.at.most(Math.max(0, size[axis] - view) / 2 + 1e-6);
  }
}

test('the camera stays finite and in its area, and comes to rest, whatever the numbers', () => {
  const wild = (min, max) => oneof({ arbitrary: between(min, max), weight: 4 }, { arbitrary: extreme, weight: 1 });
  for (const number of [between, wild]) {
    holds(
      fc.property(profiles(number), scripts(number), vector(number(0, 1500)), (profile, script, size) => {
        const rig = rigOf(profile);
        for (const [index, [event, seconds]] of script.entries()) {
          rig.input(event);
          expectInside(rig, profile.area);
          if (index === 2) rig.resize(size.x, size.y);
          rig.advance(seconds);
          expectInside(rig, profile.area);
        }
        rig.advance(Infinity);
        expectInside(rig, profile.area);
        expect(rig.active).to.equal(false);
      }),
    );
  }
});

test('the pose does not depend on the frame rate', () => {
  holds(
    fc.property(profiles(between), scripts(between), constantFrom(30, 60, 144), (profile, script, rate) => {
      const [whole, framed] = [rigOf(profile), rigOf(profile)];
      for (const [event, seconds] of script) {
        whole.input(event);
        whole.advance(seconds);
        framed.input(event);
        const frames = Math.ceil(seconds * rate);
        for (let frame = 0; frame < frames; frame++) framed.advance(seconds / frames);
        expectPose(framed, whole.pose.x, whole.pose.y, whole.pose.zoom);
        expect(framed.active).to.equal(whole.active);
      }
    }),
  );
});

test('a smoothed and delayed drag loses no distance', () => {
  const steps = fc.array(fc.tuple(between(-50, 50), between(0, 1)));
  holds(
    fc.property(steps, between(0, 1), between(0, 1), (script, delay, duration) => {
      const rig = rigWith(on('drag', { type: 'move', easing: 'smooth', delay, duration }));
      for (const [pixels, seconds] of script) {
        rig.input(drag(pixels));
        rig.advance(seconds);
      }
      rig.advance(2);
      expectPose(rig, -script.reduce((sum, [pixels]) => sum + pixels, 0), 0, 1);
    }),
  );
});

test('any JSON in place of a part of a profile can be run and validated', () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const action = oneof(junk, record({ type: constantFrom('move', 'zoom', 'moveTo'), amount: junk, duration: junk }));
  const unit = oneof(junk, record({ input: oneof(junk, constant({ type: 'drag' })), action, order: junk }));
  holds(
    fc.property(record({ area: junk, units: oneof(junk, fc.array(unit)) }), (profile) => {
      const rig = rigOf(profile);
      rig.input(drag(10, 10));
      rig.advance(1);
      expect(Object.values(rig.pose).every(Number.isFinite)).to.equal(true);
      for (const { path } of validateProfile(profile)) expect(path).to.match(/^\/(area|units)/);
    }),
  );
});
