import { test } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument, validateProfile } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import {
  actions,
  advanceAt,
  areas,
  between,
  extreme,
  letGo,
  maybe,
  perform,
  profiles,
  rates,
  scripts,
  vector,
} from './arbitraries.js';
import { always, drag, expectPose, on, onCall, rigOf, rigWith } from './rigs.js';
import './warnings.js';

const { constant, constantFrom, oneof, record } = fc;

/** Whether a point is in an area or on its rim. A polygon goes once round a point inside it. */
function covers({ type, center: middle, size, radius, points }, { x, y }) {
  if (type === 'rect')
    return Math.abs(x - middle.x) <= size.x / 2 + 1e-4 && Math.abs(y - middle.y) <= size.y / 2 + 1e-4;
  if (type === 'circle') return Math.hypot(x - middle.x, y - middle.y) <= radius + 1e-4;
  let turn = 0;
  for (const [index, from] of points.entries()) {
    const to = points[(index + 1) % points.length];
    const cross = (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
    const dot = (from.x - x) * (to.x - x) + (from.y - y) * (to.y - y);
    if (Math.abs(cross) < 0.1 && dot < 0.1) return true;
    turn += Math.atan2(cross, dot);
  }
  return Math.abs(turn) > Math.PI;
}

/** The centre is inside. Under `contain: view` so is the whole view, wherever it would fit in the area's middle. */
function expectInside({ pose, viewport }, area) {
  const story = JSON.stringify(pose);
  expect(Object.values(pose).every(Number.isFinite) && pose.zoom > 0 && covers(area, pose), story).to.equal(true);
  if (area.contain === 'center') return;
  const [halfX, halfY] = [viewport.width / 2 / pose.zoom, viewport.height / 2 / pose.zoom];
  const fitsAt = ({ x, y }) =>
    [-halfX, halfX].every((dx) => [-halfY, halfY].every((dy) => covers(area, { x: x + dx, y: y + dy })));
  const mean = (axis) => area.points.reduce((sum, point) => sum + point[axis], 0) / area.points.length;
  if (fitsAt(area.center ?? { x: mean('x'), y: mean('y') })) expect(fitsAt(pose), story).to.equal(true);
}

test('the camera stays finite and in the area in force, and comes to rest, whatever the numbers', () => {
  const wild = (min, max) => oneof({ arbitrary: between(min, max), weight: 4 }, { arbitrary: extreme, weight: 1 });
  for (const number of [between, wild]) {
    const changes = record({ size: vector(oneof(constant(0), number(0, 1500))), room: areas, pixelSnap: fc.boolean() });
    holds(
      fc.property(profiles(number), scripts(number), changes, (profile, script, { size, room, pixelSnap }) => {
        const rig = rigOf({ ...profile, pixelSnap });
        let { area } = profile;
        for (const [index, [event, seconds]] of script.entries()) {
          perform(rig, event);
          expectInside(rig, area);
          if (index === 2) rig.resize(size.x, size.y);
          if (index === 4) rig.setArea((area = room));
          rig.advance(Math.min(seconds, 2));
          expectInside(rig, area);
        }
        letGo(rig);
        rig.advance(Infinity);
        rig.advance(Infinity);
        expectInside(rig, area);
        expect(rig.active).to.equal(false);
      }),
    );
  }
});

test('the pose does not depend on the frame rate', () => {
  holds(
    fc.property(profiles(between, 0), scripts(between), rates, (profile, script, rate) => {
      const [whole, framed] = [rigOf(profile), rigOf(profile)];
      for (const [event, seconds] of script) {
        perform(whole, event);
        whole.advance(seconds);
        perform(framed, event);
        advanceAt(rate, framed, seconds);
        expectPose(framed, whole.pose.x, whole.pose.y, whole.pose.zoom);
        expect(framed.active).to.equal(whole.active);
      }
    }),
  );
});

test('follow and fit settle at the same pose at any frame rate, and after one long frame', () => {
  const paths = fc.array(vector(between(-1500, 1500)), { minLength: 2, maxLength: 5 });
  holds(
    fc.property(actions(between).continuous, areas, paths, rates, (action, area, path, rate) => {
      const [whole, framed] = [1, rate].map((frames) => {
        const rig = rigOf({ area, units: [on('always', action)] });
        rig.setTarget('enemy', { x: 100, y: 200 });
        rig.setTarget('player', path[0]);
        // The player takes a second from each point to the next.
        for (const [index, to] of path.slice(1).entries()) {
          const from = path[index];
          for (let frame = 1; frame <= frames; frame++) {
            const along = (axis) => from[axis] + ((to[axis] - from[axis]) * frame) / frames;
            rig.setTarget('player', { x: along('x'), y: along('y') });
            rig.advance(1 / frames);
          }
        }
        rig.advance(60);
        return rig;
      });
      expectPose(framed, whole.pose.x, whole.pose.y, whole.pose.zoom);
    }),
    100,
  );
});

test('fit has every target in view on every frame, once it has had them all', () => {
  const places = fc.array(vector(between(-2000, 2000)), { minLength: 3, maxLength: 3 });
  const room = { type: 'rect', size: { x: 4000, y: 4000 } };
  const fields = record({ halfLife: between(0, 1), padding: between(0, 500), max: between(1, 4) });
  holds(
    fc.property(fields, maybe(constant(room)), fc.array(places, { minLength: 1 }), (fit, area, frames) => {
      const rig = rigOf({ area, units: [always('fit', fit)] });
      for (const [index, targets] of frames.entries()) {
        targets.forEach((point, name) => rig.setTarget(`${name}`, point));
        rig.advance(index === 0 ? 30 : 1 / 60);
        for (const { x, y } of targets.map((point) => rig.toScreen(point))) {
          expect(x).to.be.within(-0.01, 800.01);
          expect(y).to.be.within(-0.01, 600.01);
        }
      }
    }),
  );
});

test('an anchored zoom keeps its point under the pointer on every frame', () => {
  const turns = fc.array(fc.tuple(between(-4, 4), between(0, 0.3)));
  holds(
    fc.property(turns, vector(between(0, 800)), between(0, 1), (script, at, duration) => {
      const rig = rigWith(on('wheel', { type: 'zoom', easing: 'smooth', duration }));
      const point = rig.toWorld(at);
      for (const [delta, seconds] of script) {
        rig.input({ type: 'wheel', delta, at });
        rig.advance(seconds);
        const { x, y } = rig.toScreen(point);
        expect(Math.hypot(x - at.x, y - at.y)).to.be.below(1e-6);
      }
    }),
  );
});

test('a shake leaves no drift, whatever else happens during it', () => {
  const shakes = record({ amplitude: between(0, 300), seed: between(0, 9), ignoreArea: fc.boolean() });
  // What is done at a point of the view rightly takes the world point that is shown there.
  const steady = (profile) => profile.units.every((unit) => !JSON.stringify(unit).includes('"position":null'));
  holds(
    fc.property(profiles(between).filter(steady), scripts(between), shakes, (profile, script, shake) => {
      const units = [...profile.units, onCall('hit', { type: 'shake', ...shake })];
      const [calm, shaken] = [true, false].map((reducedMotion) => {
        const rig = Object.assign(rigOf({ ...profile, units }), { reducedMotion });
        for (const [event, seconds] of script) {
          rig.call('hit');
          perform(rig, event);
          rig.advance(seconds);
        }
        letGo(rig);
        rig.advance(100);
        return rig.pose;
      });
      expect(shaken).to.eql(calm);
    }),
    100,
  );
});

test('a broken or unknown unit is flagged, survives a save, and does not stop the others', () => {
  const go = { type: 'moveTo', position: { x: 999, y: 999 } };
  const broken = constantFrom(
    { action: go },
    on('drag', null),
    on('gaze', go),
    on('drag', { type: 'warp', far: [1, { deep: true }] }),
    on('drag', go, { postAction: { type: 'warp' } }),
    on('drag', { ...go, filter: { type: 'blur' } }),
    on('drag', { ...go, area: { type: 'oval' } }),
    'text',
  );
  holds(
    fc.property(profiles(between), scripts(between), broken, fc.nat(), (profile, script, unit, place) => {
      const index = place % (profile.units.length + 1);
      const store = new EditorDocument({ ...profile, units: profile.units.toSpliced(index, 0, unit) });
      store.set('/name', 'Edited');
      const saved = JSON.parse(store.serialize());
      expect(saved.units[index]).to.eql(unit);
      expect(validateProfile(saved).some(({ path }) => `${path}/`.startsWith(`/units/${index}/`))).to.equal(true);
      const rigs = [rigOf(profile), rigOf(saved)];
      for (const [event, seconds] of script) {
        for (const rig of rigs) {
          perform(rig, event);
          rig.advance(seconds);
        }
        expect(rigs[1].pose).to.eql(rigs[0].pose);
      }
    }),
    50,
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
  const type = constantFrom('move', 'zoom', 'moveTo', 'follow', 'fit', 'inertia', 'shake');
  const action = oneof(junk, record({ type, amount: junk, duration: junk, targets: junk, deadZone: junk }));
  const input = oneof(junk, record({ type: constantFrom('drag', 'always', 'keys'), up: junk }));
  const unit = oneof(junk, record({ input, action, order: junk }));
  const area = oneof(junk, record({ type: constantFrom('circle', 'polygon'), points: junk, radius: junk }));
  holds(
    fc.property(record({ area, units: oneof(junk, fc.array(unit)) }), (profile) => {
      const rig = rigOf(profile);
      rig.input(drag(10, 10));
      rig.input({ type: 'keys', codes: ['KeyW'] });
      rig.setTarget('player', { x: 5, y: 5 });
      rig.advance(1);
      expect(Object.values(rig.pose).every(Number.isFinite)).to.equal(true);
      for (const { path } of validateProfile(profile)) expect(path).to.match(/^\/(area|units)/);
    }),
  );
});
