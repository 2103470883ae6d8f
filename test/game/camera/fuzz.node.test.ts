import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { CameraRig, traceCamera, validateProfile } from '../../../components/runtime.js';
import { assertClear, garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holdsAccepting } from '../accepting.js';
import { always, area, click, drag, expectPose, moveTo, on, onCall, pinch, rigOf, town, wheel } from './rigs.js';
import './warnings.js';

const text = readFileSync(new URL('../../stored/camera-profile-1.json', import.meta.url), 'utf8');
const harbour = JSON.parse(text);
const at = { x: 795, y: 40 };

const ring = (count, radius = 1000) => ({
  type: 'polygon',
  points: Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }),
});
const areas = [area, { type: 'circle', center: at, radius: 900, edge: 'stop' }, { ...ring(5), edge: 'stop' }];

/** A call of each method, as its name and its arguments, and an event for each input. */
const calls = [
  ...[
    drag(60, -30),
    drag(70, 0, { button: 'middle' }),
    wheel(2, 700, 100),
    pinch(0.5),
    click(700, 500, { button: 'right' }),
    { type: 'touch', phase: 'start', at },
    { type: 'doubleClick', at },
    { type: 'release', velocity: { x: 900, y: 0 }, at },
    { type: 'keys', codes: ['KeyL'] },
    { type: 'edge', at },
  ].map((event) => ['input', event]),
  ['call', 'tour', { position: at }],
  ['call', 'quake', { amount: 2 }],
  ['setTarget', 'captain', { x: 500, y: 20, z: 30 }, { origin: at, pixelsPerUnit: 2, depthRatio: 0.5 }],
  ['setTarget', 'sloop', at],
  ['resize', 641, 360],
  ['toWorld', at],
  ['toScreen', at],
  ['advance', 0.5],
];

function expectFinite({ pose }) {
  if (!(Object.values(pose).every(Number.isFinite) && pose.zoom > 0)) expect.fail(`The pose is ${Object.values(pose)}`);
}

/** Makes every call, with a step after each, and then lets the rig come to rest. */
function use(rig) {
  traceCamera(rig, ({ goal }) => goal && expectFinite({ pose: goal }));
  for (const [method, ...args] of calls) {
    rig[method](...args);
    expectFinite(rig);
    rig.advance(0.05);
    expectFinite(rig);
  }
  rig.input({ type: 'keys', codes: [] });
  rig.input({ type: 'edge' });
  rig.advance(Infinity);
  expectFinite(rig);
}

function expectRunsOrIsRefused(profile, accept) {
  const issues = validateProfile(profile);
  issues.forEach(({ message }) => assertClear(message));
  const rig = rigOf(town);
  const isTaken = resultOrClearError(() => (rig.setProfile(profile), true));
  if (isTaken) accept();
  else {
    expect(rig.profile).to.equal(town);
    expect(issues).not.to.eql([]);
  }
  use(rig);
}

describe('a rig works, or refuses clearly,', () => {
  it('with a profile that is nearly right', () => {
    // One unit at a time too, so that several changes meet in it.
    const small = harbour.units.map((unit, index) => ({ ...harbour, area: areas[index % 3], units: [unit] }));
    return holdsAccepting(
      25,
      (accept) =>
        fc.property(fc.oneof(mutated(harbour), mutated(...small)), (profile) => expectRunsOrIsRefused(profile, accept)),
      60,
    );
  });

  it('with whatever a garbled file still holds', () => {
    const parsed = (garbledText) => {
      try {
        return [JSON.parse(garbledText)];
      } catch {
        return [];
      }
    };
    return holdsAccepting(
      5,
      (accept) =>
        fc.property(garbled(text), (garbledText) =>
          parsed(garbledText).forEach((profile) => expectRunsOrIsRefused(profile, accept)),
        ),
      100,
    );
  });

  it('with any options', () => {
    const options = { profile: town, viewport: { width: 800, height: 600 }, pose: { x: 1, y: 2, zoom: 3 } };
    return holdsAccepting(
      40,
      (accept) =>
        fc.property(mutated(options), (given) => {
          const rig = resultOrClearError(() => new CameraRig(given));
          if (rig) accept();
          use(rig ?? rigOf(town));
        }),
      100,
    );
  });

  it('with any arguments', () => {
    const all = [
      ...calls,
      ['pose', { x: 1, y: 2, zoom: 3 }],
      ...areas.map((room) => ['setArea', room, { duration: 1 }]),
    ];
    const call = fc.oneof(...all.map(([method, ...args]) => fc.tuple(fc.constant(method), mutated(args))));
    return holdsAccepting(
      100,
      (accept) =>
        fc.property(fc.array(call, { minLength: 1, maxLength: 5 }), (script) => {
          const rig = rigOf(harbour);
          for (const [method, given] of script) {
            const args = Array.isArray(given) ? given : [given];
            resultOrClearError(() => {
              if (method === 'pose') rig.pose = args[0];
              else rig[method](...args);
              accept();
            });
            rig.advance(0.05);
            expectFinite(rig);
          }
          use(rig);
        }),
      100,
    );
  });
});

describe('the limits of a profile', () => {
  const units = (count) => Array(count).fill(on('drag', { type: 'move' }));

  it('are 250 units', () => {
    const rig = rigOf({ units: units(250) });
    expect(validateProfile(rig.profile)).to.eql([]);
    expect(() => rig.setProfile({ units: units(251) })).to.throw('A profile can have 250 units at most.');
    expect(validateProfile({ units: units(251) }).map(({ path }) => path)).to.eql(['/units']);
    rig.input(drag(1));
    expectPose(rig, -250, 0, 1);
  });

  it('are 100 points in a polygon, wherever it is', () => {
    const rig = rigOf({ area: ring(100) });
    expect(validateProfile(rig.profile)).to.eql([]);
    const area = ring(101);
    const message = 'A polygon can have 100 points at most.';
    expect(() => rig.setArea(area)).to.throw(message);
    for (const [profile, path] of [
      [{ area }, '/area'],
      [{ units: [always('follow', { area })] }, '/units/0/action/area'],
      [{ units: [onCall('go', moveTo(0, 0), { postAction: moveTo(0, 0, { area }) })] }, '/units/0/postAction/area'],
    ]) {
      expect(() => rig.setProfile(profile)).to.throw(message);
      expect(validateProfile(profile).map((issue) => issue.path)).to.eql([`${path}/points`]);
    }
  });
});

describe('odd input', () => {
  it('has no effect as an area beyond the range of coordinates', () => {
    const rig = rigOf({ pixelSnap: true, area: { ...area, center: { x: 1e308, y: 0 } } }, { zoom: 2 });
    expect(rig.pose).to.eql({ x: 0, y: 0, zoom: 2 });
  });

  it('is ignored as a pose, a time, a target or options', () => {
    const rig = rigOf({ units: [always('follow', { halfLife: 0 })] }, { x: 5 });
    rig.pose = null;
    rig.setArea(null, null);
    rig.advance({ toString: 1 });
    for (const x of [null, '7', { toString: 1 }]) rig.setTarget('player', { x, y: 0 });
    rig.setTarget('player', { x: 9, y: 0 }, { pixelsPerUnit: { toString: 1 } });
    rig.advance(1);
    expectPose(rig, 5, 0, 1);
    expectPose(new CameraRig(null), 0, 0, 1);
  });

  it('is refused as a point or an area', () => {
    const rig = rigOf(town);
    expect(() => rig.toWorld(null)).to.throw('A point needs x and y.');
    expect(() => rig.toScreen({ clientX: 1 })).to.throw('A point needs x and y.');
    expect(() => rig.setArea({ type: [] })).to.throw('Unknown type of area: a list.');
  });

  it('is an issue where JSON cannot hold it, and is passed over in a field that the rig does not read', () => {
    const profile = { ...town };
    profile.self = profile;
    expect(validateProfile(profile)).to.eql([
      { path: '', message: 'Has a cycle, or something else that JSON cannot hold' },
    ]);
    const rig = rigOf(profile);
    rig.input(drag(10, 0, { name: { toString: 1 } }));
    expectPose(rig, -10, 0, 1);
  });
});
