import { describe, it } from 'node:test';
import { expect } from 'chai';
import * as kit from '../../../components/runtime.js';
import { always, area, click, drag, expectPose, moveTo, on, onCall, rigOf, rigWith, wheel, zoomTo } from './rigs.js';

const { CameraRig, traceCamera, validateProfile } = kit;
const move = { type: 'move' };
const keys = (...codes) => ({ type: 'keys', codes });
const release = (x, y = 0) => ({ type: 'release', velocity: { x, y } });

function hold(rig, event, seconds) {
  rig.input(event);
  rig.advance(seconds);
}

describe('keys', () => {
  it('move the camera at their speed in view pixels, while they are held', () => {
    const rig = rigOf({ units: [on('keys', move)] }, { zoom: 2 });
    hold(rig, keys('ArrowRight'), 0.5);
    expectPose(rig, 150, 0, 2);
    hold(rig, keys('KeyW'), 1);
    hold(rig, keys(), 1);
    expectPose(rig, 150, -300, 2);
    expect(rig.active).to.equal(false);
  });

  it('are no faster on a diagonal, and cancel out', () => {
    const rig = rigWith(on({ type: 'keys', speed: 100 }, move));
    hold(rig, keys('KeyA', 'KeyS'), 1);
    expectPose(rig, -70.7107, 70.7107, 1);
    hold(rig, keys('KeyA', 'KeyD'), 1);
    expectPose(rig, -70.7107, 70.7107, 1);
  });

  it("take the user's own bindings, and zoom by a notch for each 100 pixels", () => {
    const rig = rigWith(on({ type: 'keys', up: ['KeyE'], speed: 200 }, { type: 'zoom', factor: 2 }));
    hold(rig, keys('KeyW'), 1);
    expectPose(rig, 0, 0, 1);
    hold(rig, keys('KeyE'), 1);
    expectPose(rig, 0, 0, 4);
  });

  it('run an action that does not add up once, on the press', () => {
    const rig = rigWith(on({ type: 'keys', up: ['Home'] }, moveTo(100, 0, { duration: 1 })));
    hold(rig, keys('Home'), 0.5);
    hold(rig, keys('Home'), 0.5);
    expect([rig.pose.x, rig.active]).to.eql([100, false]);
  });
});

describe('edge', () => {
  it('moves the camera while the pointer is within its margin of a border', () => {
    const rig = rigWith(on({ type: 'edge', margin: 20, speed: 100 }, move));
    hold(rig, { type: 'edge', at: { x: 779, y: 300 } }, 1);
    expectPose(rig, 0, 0, 1);
    hold(rig, { type: 'edge', at: { x: 790, y: 300 } }, 1);
    hold(rig, { type: 'edge', at: { x: 400, y: 5 } }, 2);
    hold(rig, { type: 'edge' }, 1);
    expectPose(rig, 100, -200, 1);
  });
});

describe('doubleClick', () => {
  it('matches its button, and gives its point', () => {
    const rig = rigWith(on('doubleClick', { type: 'moveTo' }));
    rig.input(click(0, 0));
    rig.input({ type: 'doubleClick', button: 'right', at: { x: 0, y: 0 } });
    rig.input({ type: 'doubleClick', at: { x: 500, y: 250 } });
    expectPose(rig, 100, -50, 1);
  });
});

describe('inertia', () => {
  const glide = on('release', { type: 'inertia', halfLife: 0.5 });
  // At this speed the whole glide is 400 pixels.
  const speed = 800 * Math.LN2;

  it("glides on from the release's speed, which halves in each half-life", () => {
    const rig = rigOf({ units: [glide] }, { zoom: 2 });
    hold(rig, release(speed), 0.5);
    expectPose(rig, -100, 0, 2);
    rig.advance(10);
    expectPose(rig, -200, 0, 2);
    expect(rig.active).to.equal(false);
  });

  it('adds to what a smoothed drag has yet to cover', () => {
    const rig = rigWith(on('drag', { ...move, duration: 1 }), glide);
    rig.input(drag(50));
    hold(rig, release(speed), 10);
    expectPose(rig, -450, 0, 1);
  });

  it('is caught by the next press', () => {
    const rig = rigWith(glide);
    hold(rig, release(0, speed), 1);
    hold(rig, click(0, 0, { phase: 'start' }), 1);
    expectPose(rig, 0, -300, 1);
  });
});

describe('shake', () => {
  const shaking = (fields, profile = {}, pose = undefined) =>
    rigOf({ units: [onCall('hit', { type: 'shake', ...fields })], ...profile }, pose);

  function posesOf(rig, args = undefined) {
    rig.call('hit', args);
    const poses = [rig.pose];
    while (rig.active) poses.push((rig.advance(1 / 60), rig.pose));
    return poses;
  }

  it('jolts by its amplitude in view pixels, and dies away with the square of the time left', () => {
    const rig = shaking({ frequency: 2, duration: 1 }, {}, { zoom: 2 });
    rig.call('hit');
    expectPose(rig, 10, 0, 2);
    // One swing of x later, y has made 0.77 of one: sin(277.2°) = -0.99211.
    rig.advance(0.5);
    expectPose(rig, 2.5, -2.4803, 2);
    rig.advance(0.5);
    expect([rig.pose, rig.active]).to.eql([{ x: 0, y: 0, zoom: 2 }, false]);
  });

  it("is the same for the same seed, and is scaled by the call's amount", () => {
    expect(posesOf(shaking({ seed: 3 }))).to.eql(posesOf(shaking({ seed: 3 })));
    expect(posesOf(shaking({ seed: 3 }))).not.to.eql(posesOf(shaking({ seed: 4 })));
    expect(posesOf(shaking(), { amount: 3 })[0].x).to.equal(60);
  });

  it('obeys the area, unless it is set to ignore it', () => {
    const farthest = (fields) => Math.max(...posesOf(shaking(fields, { area }, { x: 600 })).map(({ x }) => x));
    expect([farthest({}), farthest({ ignoreArea: true })]).to.eql([600, 620]);
  });

  it('adds to a move, and does not take its channel', () => {
    const rig = rigWith(onCall('go', moveTo(100, 0, { duration: 2 })), onCall('hit', { type: 'shake' }));
    rig.call('go');
    rig.advance(1);
    rig.call('hit');
    expectPose(rig, 70, 0, 1);
    rig.advance(1);
    expectPose(rig, 100, 0, 1);
  });

  it('is left out under reducedMotion, and still takes its time', () => {
    const poses = posesOf(Object.assign(shaking(), { reducedMotion: true }));
    expect(poses).to.eql(Array(31).fill({ x: 0, y: 0, zoom: 1 }));
  });
});

describe('round and many-sided areas', () => {
  const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
  const circle = { type: 'circle', center: { x: 100, y: 0 }, radius: 1000 };
  const diamond = { type: 'polygon', points: points([0, -1000], [1000, 0], [0, 1000], [-1000, 0]) };
  const corner = { type: 'polygon', points: points([0, 0], [900, 0], [900, 300], [300, 300], [300, 900], [0, 900]) };

  function sent(shape, x, y, pose = undefined) {
    const rig = rigOf({ area: shape, units: [onCall('go', moveTo(x, y))] }, pose);
    rig.call('go');
    return rig;
  }

  it("keep the centre or the view's farthest corner in a circle", () => {
    expectPose(sent({ ...circle, contain: 'center' }, 3100, 4000), 700, 800, 1);
    // The corner goes from (4000, 3000) to (800, 600), off the centre.
    expectPose(sent(circle, 3700, 2700), 500, 300, 1);
    // Two corners touch, at √(1000² - 300²) = 953.9392.
    expectPose(sent(circle, 9000, 0), 653.9392, 0, 1);
    expectPose(sent({ ...circle, radius: 200 }, 9000, 50), 100, 0, 1);
  });

  it('keep the view in a convex polygon, whichever way round its points go', () => {
    for (const list of [diamond.points, diamond.points.toReversed()]) {
      // A corner of the view is 400 + 300 nearer to each side, so |x| + |y| is 300 at most.
      expectPose(sent({ ...diamond, points: list }, 1100, 1000), 200, 100, 1);
      expectPose(sent({ ...diamond, points: list }, 5000, 0), 300, 0, 1);
    }
    expectPose(sent(diamond, 5000, 0, { zoom: 0.1 }), 0, 0, 0.1);
  });

  it('keep the centre in a concave polygon, and ask for that', () => {
    expectPose(sent({ ...corner, contain: 'center' }, 700, 400), 700, 300, 1);
    expectPose(sent({ ...corner, contain: 'center' }, 100, 800), 100, 800, 1);
    expectPose(sent(corner, 700, 400), 700, 300, 1);
    expect(validateProfile({ area: corner })).to.eql([
      { path: '/area/contain', message: 'A concave polygon can contain only the center' },
    ]);
  });

  it('keep the centre on a polygon that is flat', () => {
    const rail = { type: 'polygon', points: points([0, 0], [500, 0], [900, 0]) };
    expectPose(sent(rail, 5000, 0), 900, 0, 1);
    expectPose(sent(rail, 300, 70), 300, 0, 1);
  });

  it('stop where the path first meets a wall', () => {
    const stops = { contain: 'center', edge: 'stop' };
    expectPose(sent({ ...circle, ...stops }, 5000, 600, { x: 100, y: 600 }), 900, 600, 1);
    expectPose(sent({ ...corner, ...stops }, 100, 800, { x: 800, y: 100 }), 600, 300, 1);
  });
});

describe('setArea', () => {
  const room = { type: 'rect', center: { x: 3000, y: 0 }, size: { x: 1000, y: 600 } };

  it("takes the place of the profile's area, through a change of profile, until null gives that back", () => {
    const rig = rigOf({ area });
    rig.setArea(room);
    expectPose(rig, 2900, 0, 1);
    rig.setProfile({ area: { ...area, size: { x: 1000, y: 1000 } } });
    expectPose(rig, 2900, 0, 1);
    rig.setArea(null);
    expectPose(rig, 100, 0, 1);
  });

  it('glides over its duration, and turns round in the middle with no jump', () => {
    const rig = rigOf({ area });
    rig.setArea(room, { duration: 2 });
    expectPose(rig, 0, 0, 1);
    rig.advance(1);
    expectPose(rig, 1450, 0, 1);
    rig.setArea(null, { duration: 2 });
    expectPose(rig, 1450, 0, 1);
    rig.advance(2);
    expect([rig.pose.x, rig.active]).to.eql([600, false]);
  });

  it('lets a follower out again', () => {
    const rig = rigWith(always('follow'));
    rig.setTarget('player', { x: 3400, y: 0 });
    rig.setArea(room);
    rig.advance(10);
    expectPose(rig, 3100, 0, 1);
    rig.setArea(null);
    rig.advance(10);
    expectPose(rig, 3400, 0, 1);
  });

  it('refuses an unknown type, and keeps its area', () => {
    const rig = rigOf({ area });
    expect(() => rig.setArea({ type: 'oval' })).to.throw('Unknown type of area: "oval".');
    rig.pose = { x: 9000 };
    expectPose(rig, 600, 0, 1);
  });
});

describe('pixelSnap', () => {
  it('shows the world at whole pixels, in a view with an odd side too, and loses no distance', () => {
    const rig = rigOf({ pixelSnap: true, units: [on('drag', move)] }, { zoom: 2 });
    rig.resize(801, 600);
    rig.input(drag(0.3, 0.3));
    expect(rig.toScreen({ x: 0, y: 0 })).to.eql({ x: 401, y: 300 });
    rig.input(drag(0.3, 0.3));
    expect(rig.toScreen({ x: 0, y: 0 })).to.eql({ x: 401, y: 301 });
  });
});

describe('the trace', () => {
  const units = [on('click', zoomTo(2)), on('drag', { ...move, filter: { type: 'step', size: 400 } })];

  it('has the unit, and the goal before and after the filter and the area', () => {
    const rig = rigOf({ debug: true, area, units });
    const entries = [];
    traceCamera(rig, (entry) => entries.push(entry));
    rig.input(drag(-900));
    rig.input(drag(10));
    const at = (x) => ({ x, y: 0, zoom: 1 });
    const names = { unit: 1, input: 'drag', action: 'move' };
    expect(entries).to.eql([
      { ...names, wanted: at(900), filtered: at(800), goal: at(600) },
      { ...names, wanted: at(590), filtered: undefined, goal: undefined },
    ]);
  });

  it('has where an anchored zoom will end, and nothing without `debug` or once it is stopped', () => {
    const profile = { debug: true, area, units: [on('wheel', { type: 'zoom', factor: 2, duration: 1 })] };
    const rig = rigOf(profile);
    const entries = [];
    const stop = traceCamera(rig, ({ filtered, goal }) => entries.push(filtered, goal));
    rig.input(wheel(-1, 0, 0));
    rig.setProfile({ ...profile, debug: false });
    rig.input(wheel(1));
    stop();
    rig.setProfile(profile);
    rig.input(wheel(1));
    expect(entries).to.eql([
      { x: 400, y: 300, zoom: 0.5 },
      { x: 200, y: 0, zoom: 0.5 },
    ]);
  });
});

describe("a user's own types", () => {
  const viewport = { width: 800, height: 600 };

  it('run together: an input, a filter and an area, with the defaults of their schemas', () => {
    const number = (name, value) => ({ properties: { [name]: { type: 'number', default: value } } });
    const types = [
      { kind: 'camera-input', type: 'stick', stream: 'held', read: (_, { x, y }) => ({ amount: { x, y } }) },
      {
        kind: 'camera-filter',
        type: 'gain',
        schema: number('by', 3),
        apply: ({ by }, { x, y }) => ({ x: x * by, y: y * by }),
      },
      {
        kind: 'camera-area',
        type: 'floor',
        schema: number('y', 400),
        confine: ({ y }, point, view) => void (point.y = Math.min(point.y, y - view.height / 2)),
      },
    ];
    const profile = { area: { type: 'floor' }, units: [on('stick', { ...move, filter: { type: 'gain' } })] };
    expect(validateProfile(profile, { types })).to.eql([]);
    const rig = new CameraRig({ profile, types, viewport });
    hold(rig, { type: 'stick', x: 50, y: 50 }, 1);
    expectPose(rig, 150, 100, 1);
  });

  it('run data that has one of their former names', () => {
    const types = [{ kind: 'camera-action', type: 'home', replaces: ['base'], goal: () => ({ zoom: 3 }) }];
    const rig = new CameraRig({ profile: { units: [onCall('go', { type: 'base' })] }, types, viewport });
    rig.call('go');
    expectPose(rig, 0, 0, 3);
  });
});

describe('validateProfile', () => {
  it('flags an input and an action that do not go together', () => {
    const units = [on('always', move), always('follow', { target: '' }), on('click', { type: 'inertia' })];
    expect(validateProfile({ units })).to.eql([
      { path: '/units/0/action', message: 'Always drives only Follow and Fit' },
      { path: '/units/1/action/target', message: 'Name the target' },
      { path: '/units/2/action', message: 'Inertia needs a release' },
    ]);
  });

  it('finds nothing in the ready-made profiles', () => {
    const profiles = [kit.strategyMapProfile, kit.platformerProfile, kit.brawlerProfile, kit.touchMapProfile];
    expect(profiles.map((profile) => validateProfile(profile))).to.eql([[], [], [], []]);
  });
});
