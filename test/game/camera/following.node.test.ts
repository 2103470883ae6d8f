import { describe, it } from 'node:test';
import { expect } from 'chai';
import { project25d, Transform25D } from '../../../components/runtime.js';
import { always, area, drag, expectPose, moveTo, on, onCall, rigOf, rigWith, wheel } from './rigs.js';

/** A rig that follows `player`, which stands at the origin. */
function following(fields, ...others) {
  const rig = rigWith(always('follow', fields), ...others);
  rig.setTarget('player', { x: 0, y: 0 });
  rig.advance(1);
  return rig;
}

function runFor(rig, seconds, rate, placeAt) {
  for (let frame = 1; frame <= seconds * rate; frame++) {
    rig.setTarget('player', placeAt(frame / rate));
    rig.advance(1 / rate);
  }
}

describe('follow', () => {
  it('halves the way that is left in each half-life, arrives, and then has no work', () => {
    const rig = rigWith(always('follow', { halfLife: 0.5 }));
    rig.setTarget('player', { x: 800, y: -400 });
    rig.advance(0.5);
    expectPose(rig, 400, -200, 1);
    rig.advance(1);
    expectPose(rig, 700, -350, 1);
    rig.advance(20);
    expect([rig.pose, rig.active]).to.eql([{ x: 800, y: -400, zoom: 1 }, false]);
  });

  it('leaves the camera alone until its own target is set, and once that is taken away', () => {
    const rig = rigWith(always('follow', { target: 'boat', halfLife: 1 }));
    rig.setTarget('player', { x: 500, y: 0 });
    rig.advance(1);
    expect([rig.pose.x, rig.active]).to.eql([0, false]);
    rig.setTarget('boat', { x: 100, y: 0 });
    rig.setTarget('boat', { x: NaN, y: 0 });
    rig.advance(1);
    rig.setTarget('boat', null);
    rig.advance(1);
    expectPose(rig, 50, 0, 1);
  });

  it('lets the target move freely in a dead zone of the full size, around an offset', () => {
    const rig = following({ deadZone: { x: 200, y: 100 }, halfLife: 0 });
    runFor(rig, 1, 1, () => ({ x: 100, y: -50 }));
    expectPose(rig, 0, 0, 1);
    runFor(rig, 1, 1, () => ({ x: 130, y: -80 }));
    expectPose(rig, 30, -30, 1);
    runFor(rig, 1, 1, () => ({ x: 0, y: 0 }));
    expectPose(rig, 30, -30, 1);
    expectPose(following({ offset: { x: 10, y: -60 }, halfLife: 0 }), 10, -60, 1);
  });

  it('trails a running target by the same distance at any frame rate', () => {
    for (const rate of [1, 30, 60, 144]) {
      const rig = following({ halfLife: 0.5 });
      runFor(rig, 1, rate, (time) => ({ x: 300 * time, y: 0 }));
      // The lag tends to 300 × 0.5 / ln 2 = 216.4043, and after two half-lives is three quarters of that.
      expectPose(rig, 300 - 162.3032, 0, 1);
    }
  });

  it('looks ahead by so many seconds of the run, and comes back when that stops', () => {
    const rig = following({ lookAhead: { x: 0.5, y: 0 }, halfLife: 0 });
    runFor(rig, 6, 60, (time) => ({ x: 200 * time, y: 50 * time }));
    expectPose(rig, 1300, 300, 1, 0.01);
    rig.advance(10);
    expect([rig.pose, rig.active]).to.eql([{ x: 1200, y: 300, zoom: 1 }, false]);
  });

  it('looks a quarter of the view ahead at most', () => {
    const rig = following({ lookAhead: { x: 1, y: 0 }, halfLife: 0 });
    runFor(rig, 1, 60, () => ({ x: 9000, y: 0 }));
    expectPose(rig, 9200, 0, 1);
  });

  it('takes a 2.5D position, or the ground below it, so that a jump leaves the camera still', () => {
    const space = { origin: { x: 10, y: 300 }, pixelsPerUnit: 20 };
    const hero = new Transform25D({ position: { x: 3, y: 2, z: 4 } });
    const [body, ground] = [false, true].map((flag) => rigWith(always('follow', { ground: flag, halfLife: 0 })));
    for (const rig of [body, ground]) {
      rig.setTarget('player', hero, space);
      rig.advance(0.1);
    }
    expect(project25d(hero, space)).to.eql({ x: 70, y: 220 });
    expectPose(body, 70, 220, 1);
    expectPose(ground, 70, 260, 1);
  });

  it('eases toward the wall, not toward a target far beyond it', () => {
    const rig = rigOf({ area, units: [always('follow', { halfLife: 1 })] });
    rig.setTarget('player', { x: 9000, y: 0 });
    rig.advance(1);
    expectPose(rig, 300, 0, 1);
  });

  it('yields to another action, and resumes when that ends', () => {
    const rig = following({ halfLife: 1 }, onCall('look', moveTo(400, 0, { duration: 2 })));
    rig.call('look');
    rig.advance(1);
    expectPose(rig, 200, 0, 1);
    rig.advance(2);
    expectPose(rig, 200, 0, 1);
    rig.advance(1);
    expectPose(rig, 100, 0, 1);
  });

  it('waits for its resumeDelay after a drag, and goes on through a zoom', () => {
    const rig = following({ halfLife: 1, resumeDelay: 2 }, on('drag', { type: 'move' }), on('wheel', { type: 'zoom' }));
    rig.input(drag(-100));
    rig.advance(2);
    expectPose(rig, 100, 0, 1);
    rig.input(wheel(1));
    rig.advance(1);
    expectPose(rig, 50, 0, 1.1);
  });

  it('goes once to where the target is, on an input other than `always`', () => {
    const rig = rigWith(onCall('find', { type: 'follow', halfLife: 1 }));
    rig.setTarget('player', { x: 200, y: 0 });
    rig.call('find');
    rig.setTarget('player', { x: -900, y: 0 });
    rig.advance(1);
    expectPose(rig, 100, 0, 1);
  });
});

describe('fit', () => {
  function fitting(fields, targets) {
    const rig = rigWith(always('fit', fields));
    for (const [name, [x, y]] of Object.entries(targets)) rig.setTarget(name, { x, y });
    return rig;
  }

  function expectRest(rig, ...pose) {
    rig.advance(30);
    expectPose(rig, ...pose);
    expect(rig.active).to.equal(false);
  }

  it('frames every target with its padding, by the tighter axis', () => {
    expectRest(fitting({}, { a: [0, 0], b: [1280, 100] }), 640, 50, 0.5);
    expectRest(fitting({ padding: 100 }, { a: [0, 0], b: [100, 1000] }), 50, 500, 0.4);
  });

  it('frames only the targets that it names', () => {
    expectRest(fitting({ targets: ['a', 'c', 'absent'] }, { a: [0, 0], b: [9000, 0], c: [-640, 0] }), -320, 0, 1);
  });

  it('keeps to its zoom limits, for a single target too', () => {
    expectRest(fitting({}, { a: [30, 40] }), 30, 40, 2);
    expectRest(fitting({ min: 0.8 }, { a: [0, 0], b: [5000, 0] }), 2500, 0, 0.8);
  });

  it('can run before the view has a size', () => {
    const rig = fitting({}, { a: [30, 40] });
    rig.resize(0, 0);
    expectRest(rig, 30, 40, 2);
  });

  it('eases the zoom geometrically', () => {
    const rig = fitting({ halfLife: 1 }, { a: [-1280, 0], b: [1280, 0] });
    rig.advance(1);
    expectPose(rig, 0, 0, 0.5);
  });

  it('hurries rather than let a target out of view', () => {
    const rig = fitting({ halfLife: 5 }, { a: [-320, 0], b: [320, 0] });
    rig.advance(1);
    rig.setTarget('b', { x: 1280, y: 0 });
    rig.advance(1 / 60);
    expectPose(rig, 480, 0, 0.5);
  });
});
