// Where the camera comes to rest, over random profiles, rooms and paths.
import { test } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { CameraRig } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import { actions, areas, between, extreme, letGo, maybe, perform, profiles, scripts, vector } from './arbitraries.js';
import { always, expectPose, on, pinch, rigOf, wheel } from './rigs.js';
import './warnings.js';

const { constant, constantFrom, oneof, record } = fc;
const places = vector(between(-1200, 1200));
const paths = fc.array(fc.tuple(places, between(0.01, 0.5)), { minLength: 1, maxLength: 8 });
const views = record({ width: between(16, 1600), height: between(16, 1200) });

const roomAreas = (number = between, zoom = maybe(number(0.5, 4))) =>
  record({
    type: constant('rooms'),
    duration: number(0.05, 1),
    rooms: fc
      .array(record({ center: vector(number(-900, 900)), size: vector(number(300, 1500)), zoom }), {
        minLength: 3,
        maxLength: 8,
      })
      .map((rooms) => rooms.map((room, index) => ({ ...room, name: `${index}` }))),
  });
const anyArea = oneof(constant(null), areas, roomAreas());

const follows = record({
  deadZone: vector(between(0, 900)),
  offset: vector(between(-300, 300)),
  lookAhead: vector(between(0, 1)),
  halfLife: between(0, 0.3),
});

function walk(rig, path, afterStep = () => {}) {
  for (const [point, seconds] of path) {
    rig.setTarget('player', point);
    rig.advance(seconds);
    afterStep();
  }
}

function shows(rig, point) {
  const { x, y } = rig.toScreen(point);
  return x > -1e-6 && y > -1e-6 && x < rig.viewport.width + 1e-6 && y < rig.viewport.height + 1e-6;
}

function expectStill(rig, { x, y, zoom }) {
  for (const seconds of [0, 0.004, 0.02, 0.3, 5]) {
    rig.advance(seconds);
    expectPose(rig, x, y, zoom);
  }
}

test('a followed target is in view once the camera rests, wherever the area allows', () => {
  let allowed = 0;
  holds(
    fc.property(follows, anyArea, views, between(0.2, 12), paths, (follow, area, viewport, zoom, path) => {
      const rig = new CameraRig({ profile: { area, units: [always('follow', follow)] }, viewport, pose: { zoom } });
      walk(rig, path);
      rig.advance(30);
      const [target] = path.at(-1);
      const isShown = shows(rig, target);
      rig.pose = target;
      if (!shows(rig, target)) return;
      allowed++;
      expect(isShown).to.equal(true);
    }),
    400,
  );
  expect(allowed).to.be.above(150);
});

test('fit shows its targets at rest whatever its offset', () => {
  holds(
    fc.property(vector(between(-900, 900)), views, places, places, (offset, viewport, first, second) => {
      const rig = new CameraRig({ profile: { units: [always('fit', { offset, min: 1e-4 })] }, viewport });
      rig.setTarget('first', first);
      rig.setTarget('second', second);
      rig.snap();
      expect([shows(rig, first), shows(rig, second)]).to.eql([true, true]);
    }),
    50,
  );
});

test('snap goes where the camera would rest, and it stays there', () => {
  holds(
    fc.property(profiles(between), anyArea, scripts(between), (profile, area, script) => {
      const [snapped, waited] = [0, 1].map(() => {
        const rig = rigOf({ ...profile, area });
        for (const [event, seconds] of script) {
          perform(rig, event);
          rig.advance(seconds / 4 + 0.001);
        }
        letGo(rig);
        return rig;
      });
      snapped.snap();
      expect(snapped.active).to.equal(false);
      waited.advance(100);
      expectStill(snapped, waited.pose);
    }),
    100,
  );
});

test('after a respawn and a snap, the camera does not move until a target does', () => {
  holds(
    fc.property(actions(between).continuous, anyArea, paths, places, (action, area, path, spawn) => {
      const rig = rigOf({ area, units: [on('always', action)] });
      walk(rig, path);
      rig.setTarget('player', spawn);
      rig.snap();
      const { pose } = rig;
      // This wakes the rig, which finds nothing to do.
      rig.resize(800, 600);
      expectStill(rig, pose);
    }),
  );
});

test('a pose that is set to where the camera would rest stays, before or after the target is moved', () => {
  const steered = oneof(
    actions(between).continuous,
    follows.map((fields) => ({ type: 'follow', ...fields })),
  );
  holds(
    fc.property(steered, anyArea, paths, places, fc.boolean(), (action, area, path, spawn, isPoseFirst) => {
      const [rig, twin] = [0, 1].map(() => rigOf({ area, units: [on('always', action)] }));
      for (const each of [rig, twin]) walk(each, path);
      twin.setTarget('player', spawn);
      twin.snap();
      if (isPoseFirst) rig.pose = twin.pose;
      rig.setTarget('player', spawn);
      if (!isPoseFirst) rig.pose = twin.pose;
      expectStill(rig, twin.pose);
    }),
  );
});

test('a zoom never goes against its input', () => {
  const fields = record({
    min: between(0.1, 5),
    max: between(0.1, 5),
    factor: between(1, 2),
    duration: between(0, 0.5),
  });
  const events = oneof(
    between(-4, 4).map((delta) => [wheel(delta), delta]),
    between(0.3, 3).map((scale) => [pinch(scale), scale - 1]),
    between(-4, 4).map((amount) => [{ type: 'call', name: '', args: { amount } }, amount]),
    between(-400, 400).map((y) => [{ type: 'drag', from: { x: 0, y: 0 }, to: { x: 0, y } }, -y]),
  );
  holds(
    fc.property(fields, between(0.05, 8), fc.array(events, { minLength: 1 }), (zoom, start, script) => {
      const units = ['wheel', 'pinch', 'call', 'drag'].map((input) => on(input, { type: 'zoom', ...zoom }));
      const rig = rigOf({ units }, { zoom: start });
      for (const [event, way] of script) {
        let before = rig.pose.zoom;
        rig.input(event);
        for (let frame = 0; frame < 5; frame++, before = rig.pose.zoom) {
          rig.advance(0.11);
          expect([0, Math.sign(way)]).to.include(Math.sign(rig.pose.zoom - before));
        }
      }
    }),
  );
});

test('a room holds on every frame outside a glide, and an interrupted glide does not jump', () => {
  const count = { held: 0, interrupted: 0 };
  const [frame, instant] = [1 / 60, 1e-7];
  holds(
    fc.property(roomAreas(), follows, views, paths, (area, follow, viewport, path) => {
      const units = [always('follow', { ...follow, halfLife: follow.halfLife + 0.05 })];
      const rig = new CameraRig({ profile: { area, units }, viewport });
      rig.setTarget('player', area.rooms[0].center);
      let inRoom = Infinity;
      for (const [point, seconds] of path) {
        const { pose, room } = rig;
        rig.setTarget('player', point);
        rig.advance(instant);
        expectPose(rig, pose.x, pose.y, pose.zoom, 0.05);
        if (rig.room !== room && inRoom < area.duration) count.interrupted++;
        if (rig.room !== room) inRoom = 0;
        for (let time = 0; time < seconds; time += frame) {
          rig.advance(frame);
          if ((inRoom += frame) < area.duration) continue;
          const { center, size } = area.rooms[rig.room];
          const { x, y, zoom } = rig.pose;
          expect(Math.abs(x - center.x)).to.be.at.most(Math.max(0, size.x - viewport.width / zoom) / 2 + 1e-6);
          expect(Math.abs(y - center.y)).to.be.at.most(Math.max(0, size.y - viewport.height / zoom) / 2 + 1e-6);
          count.held++;
        }
      }
    }),
  );
  expect(count.held).to.be.above(1000);
  expect(count.interrupted).to.be.above(20);
});

test('rooms and curves keep the pose finite, whatever the numbers', () => {
  const wild = (min, max) => oneof(between(min, max), extreme);
  const curves = fc.array(record({ t: wild(0, 1), value: wild(-2, 2), in: wild(-9, 9), out: wild(-9, 9) }));
  holds(
    fc.property(roomAreas(wild), curves, constantFrom('move', 'zoom'), paths, (area, easing, type, path) => {
      const rig = rigOf({ area, units: [always('follow'), on('wheel', { type, easing, duration: 1 })] });
      rig.input(wheel(3, 0, 0));
      walk(rig, path, () => expect(Object.values(rig.pose).every(Number.isFinite) && rig.pose.zoom > 0).to.equal(true));
      rig.snap();
      expect(rig.active).to.equal(false);
    }),
    100,
  );
});
