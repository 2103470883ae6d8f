import { describe, it } from 'node:test';
import { expect } from 'chai';
import { CameraRig, platformerProfile } from '../../../components/runtime.js';
import { always, expectPose, moveTo, on, onCall, rigOf, rigWith, wheel, zoomTo } from './rigs.js';

function platformer(x, zoom = 1) {
  const rig = new CameraRig({ profile: platformerProfile, viewport: { width: 640, height: 480 }, pose: { zoom } });
  rig.setTarget('player', { x, y: 0 });
  rig.advance(20);
  return rig;
}

describe('a respawn', () => {
  const moveTarget = (rig) => rig.setTarget('player', { x: 700, y: 0 });
  const place = (rig) => (rig.pose = { x: 700, y: 0 });

  it('leaves the camera at the pose that was set, in either order', () => {
    for (const steps of [
      [moveTarget, place],
      [place, moveTarget],
    ]) {
      const rig = platformer(-700);
      steps.forEach((step) => step(rig));
      for (let frame = 0; frame < 120; frame++, rig.advance(1 / 60)) expect(rig.pose).to.eql({ x: 700, y: 0, zoom: 1 });
    }
  });

  it('snaps to the rim of the dead zone, with no look-ahead', () => {
    const rig = platformer(-700);
    moveTarget(rig);
    let calls = 0;
    rig.subscribe(() => calls++);
    rig.snap();
    expect([rig.pose, rig.active, calls]).to.eql([{ x: 660, y: 0, zoom: 1 }, false, 1]);
  });
});

describe('snap', () => {
  it('ends a move, its post action and the glide of a setArea', () => {
    const rig = rigWith(onCall('go', moveTo(300, 0, { duration: 5 }), { postAction: zoomTo(2, { delay: 1 }) }));
    rig.call('go');
    rig.setArea({ type: 'rect', center: { x: 0, y: 900 }, size: { x: 9000, y: 0 } }, { duration: 9 });
    rig.snap();
    expectPose(rig, 300, 900, 2);
  });

  it('leaves a key held, and does not run it', () => {
    const rig = rigWith(on('keys', { type: 'move' }));
    rig.input({ type: 'keys', codes: ['KeyD'] });
    rig.snap();
    expectPose(rig, 0, 0, 1);
    rig.advance(1);
    expectPose(rig, 600, 0, 1);
  });
});

describe('a dead zone', () => {
  it('that is larger than the view keeps the target inside the view', () => {
    const rig = platformer(0, 4);
    rig.setTarget('player', { x: 0, y: 75 });
    for (let second = 0; second < 5; second++) rig.advance(1);
    // Four fifths of the 239 pixels from the middle to the last row.
    expect(rig.toScreen({ x: 0, y: 75 }).y).to.be.closeTo(240 + 191.2, 1e-6);
  });

  it('is cut for a single follow too, at the zoom of the moment', () => {
    const rig = rigOf(
      { units: [onCall('find', { type: 'follow', deadZone: { x: 700, y: 0 }, halfLife: 0 })] },
      { zoom: 4 },
    );
    rig.setTarget('player', { x: 300, y: 0 });
    rig.call('find');
    expect(rig.toScreen({ x: 300, y: 0 }).x).to.be.closeTo(400 + 319.2, 1e-6);
  });

  it('is left whole while the view has no size', () => {
    const rig = new CameraRig({ profile: { units: [always('follow', { deadZone: { x: 100, y: 0 } })] } });
    rig.setTarget('player', { x: 300, y: 0 });
    rig.snap();
    expectPose(rig, 250, 0, 1);
  });
});

describe('a zoom from outside its limits', () => {
  it('stays for a notch that leads away from them, and goes to them for the other', () => {
    for (const [limits, away, limit] of [
      [{ min: 2 }, -1, 2],
      [{ max: 0.5 }, 1, 0.5],
    ]) {
      const rig = rigWith(on('wheel', { type: 'zoom', ...limits }));
      rig.input(wheel(away));
      expect(rig.pose.zoom).to.equal(1);
      rig.input(wheel(-away));
      expect(rig.pose.zoom).to.equal(limit);
    }
  });
});

describe('a curve as easing', () => {
  it('sets the pace, may overshoot, and ends at the goal', () => {
    const easing = [
      { t: 0, value: 0, out: 0 },
      { t: 0.5, value: 1.2, in: 0 },
      { t: 1, value: 1 },
    ];
    const rig = rigWith(onCall('go', moveTo(1000, 0, { duration: 8, easing })));
    rig.call('go');
    for (const [seconds, x] of [
      [1, 187.5],
      [3, 1200],
      [2, 1100],
      [2, 1000],
    ]) {
      rig.advance(seconds);
      expectPose(rig, x, 0, 1);
    }
  });
});

describe('the input `action`', () => {
  const action = (name, value) => ({ type: 'action', name, value });

  it("pans by a stick's tilt until its next event, whatever other actions do", () => {
    const rig = rigWith(on({ type: 'action', name: 'look', speed: 200 }, { type: 'move' }));
    rig.input(action('look', { x: 0.5, y: 0 }));
    rig.input(action('walk', { x: 0, y: 0 }));
    rig.advance(1);
    rig.input(action('look', { x: 0, y: 0 }));
    rig.advance(1);
    expectPose(rig, 100, 0, 1);
  });

  it("runs once for each press of a button, by the action's own amount", () => {
    const rig = rigWith(on({ type: 'action', name: 'closer' }, { type: 'zoom', factor: 2 }));
    for (const value of [true, false, true]) rig.input(action('closer', value));
    rig.advance(1);
    expect([rig.pose.zoom, rig.active]).to.eql([4, false]);
  });
});
