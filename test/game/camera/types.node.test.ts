import { describe, it } from 'node:test';
import { expect } from 'chai';
import { CameraRig } from '../../../components/runtime.js';
import {
  area,
  click,
  drag,
  expectPose,
  moveTo,
  on,
  onCall,
  pinch,
  rigOf,
  rigWith,
  town,
  wheel,
  zoomTo,
} from './rigs.js';

/** Feeds a rig these inputs, and returns it. */
function after(rig, ...events) {
  for (const event of events) rig.input(event);
  return rig;
}

describe('the town profile', () => {
  const pan = { type: 'drag', from: { x: 400, y: 300 }, to: { x: 500, y: 350 } };

  it('lets the world follow the finger at any zoom', () => {
    expect(after(rigOf(town), pan).pose).to.deep.equal({ x: -100, y: -50, zoom: 1 });
    expect(after(rigOf(town, { x: 0, y: 0, zoom: 2 }), pan).pose).to.deep.equal({ x: -50, y: -25, zoom: 2 });
  });

  it('slides along a wall, contains only the centre, or stops at the wall', () => {
    const far = (fields) => after(rigOf({ ...town, area: { ...area, ...fields } }), drag(-5000, 100));
    expectPose(far({}), 600, -100, 1);
    expectPose(far({ contain: 'center' }), 1000, -100, 1);
    expectPose(far({ edge: 'stop' }), 600, -12, 1);
  });

  it('zooms about the pointer', () => {
    const rig = after(rigOf(town), wheel(1, 800, 300));
    rig.advance(1);
    expectPose(rig, 36.3636, 0, 1.1);
    expect(rig.toWorld({ x: 800, y: 300 }).x).to.be.closeTo(400, 1e-9);
  });
});

describe('inputs', () => {
  it('match their button', () => {
    const rig = rigWith(on({ type: 'drag', button: 'right' }, { type: 'move' }));
    expectPose(after(rig, drag(10), drag(10, 0, { button: 'middle' })), 0, 0, 1);
    expectPose(after(rig, drag(10, 0, { button: 'right' })), -10, 0, 1);
  });

  it('gather a stream until it reaches minDelta', () => {
    const dragged = rigWith(on({ type: 'drag', minDelta: 10 }, { type: 'move' }));
    expectPose(after(dragged, drag(3, 4)), 0, 0, 1);
    expectPose(after(dragged, drag(3, 4)), -6, -8, 1);

    const wheeled = rigWith(on({ type: 'wheel', minDelta: 1 }, { type: 'zoom', factor: 2 }));
    expectPose(after(wheeled, ...Array(9).fill(wheel(-0.1))), 0, 0, 1);
    expectPose(after(wheeled, wheel(-0.1)), 0, 0, 0.5);

    const pinched = rigWith(on({ type: 'pinch', minDelta: 0.2 }, { type: 'zoom' }));
    expectPose(after(pinched, pinch(1.1)), 0, 0, 1);
    expectPose(after(pinched, pinch(1.1)), 0, 0, 1.21);
  });

  it('take the end of a drag only with afterDrag', () => {
    for (const type of ['click', 'touch']) {
      const end = click(500, 300, { type, dragged: true });
      expectPose(after(rigWith(on(type, { type: 'moveTo' })), end), 0, 0, 1);
      expectPose(after(rigWith(on({ type, afterDrag: true }, { type: 'moveTo' })), end), 100, 0, 1);
    }
  });

  it('match their phase and their name', () => {
    const rig = rigWith(on({ type: 'click', phase: 'start' }, zoomTo(2)), onCall('home', moveTo(5, 6)));
    rig.call('away');
    expectPose(after(rig, click(0, 0)), 0, 0, 1);
    rig.call('home');
    expectPose(after(rig, click(0, 0, { phase: 'start' })), 5, 6, 2);
  });
});

describe('actions', () => {
  const dragged = (action, ...events) => after(rigWith(on('drag', { type: 'move', ...action })), ...events);
  const wheeled = (action, ...events) => after(rigWith(on('wheel', { type: 'zoom', ...action })), ...events);

  it('move by a multiplier, in reverse, and along one axis', () => {
    expectPose(dragged({ multiplier: 2 }, drag(10, 20)), -20, -40, 1);
    expectPose(dragged({ reversed: true }, drag(10, 20)), 10, 20, 1);
    expectPose(dragged({ axes: 'x' }, drag(10, 20)), -10, 0, 1);
    expectPose(dragged({ axes: 'y' }, drag(10, 20)), 0, -20, 1);
  });

  it('zoom within their limits, and do not drift at a limit', () => {
    expectPose(wheeled({ factor: 2, max: 2 }, wheel(5, 800, 300), wheel(5, 800, 300)), 200, 0, 2);
    expectPose(wheeled({}, wheel(-1000)), 0, 0, 0.1);
    expectPose(wheeled({ anchor: 'center' }, wheel(1, 800, 0)), 0, 0, 1.1);
  });

  it('let a wheel pan and a drag zoom, at 100 pixels a notch', () => {
    expectPose(after(rigWith(on('wheel', { type: 'move' })), wheel(1)), 0, -100, 1);
    expectPose(after(rigWith(on('drag', { type: 'zoom', anchor: 'center' })), drag(0, -100)), 0, 0, 1.1);
  });

  it("move to their own position, else the call's, else the point under the input", () => {
    const rig = rigWith(
      onCall('own', moveTo(1, 2)),
      onCall('given', { type: 'moveTo' }),
      on('click', { type: 'moveTo' }),
    );
    rig.call('own', { position: { x: 30, y: 40 } });
    expectPose(rig, 1, 2, 1);
    rig.call('given', { position: { x: 30, y: 40 } });
    rig.call('given');
    expectPose(rig, 30, 40, 1);
    expectPose(after(rig, click(500, 200)), 130, -60, 1);
  });

  it("take an amount from their field or the call's arguments", () => {
    const rig = rigWith(
      onCall('pan', { type: 'move', amount: { x: 10, y: 0 } }),
      onCall('in', { type: 'zoom', factor: 2 }),
    );
    rig.call('pan');
    rig.call('pan', { amount: { x: 0, y: 5 } });
    rig.call('in');
    rig.call('in', { amount: 2 });
    expectPose(rig, -10, -5, 8);
  });

  it('ease linearly or by smoothstep', () => {
    for (const [easing, x] of [
      ['linear', 25],
      ['smooth', 15.625],
    ]) {
      const rig = rigWith(onCall('go', moveTo(100, 0, { duration: 1, easing })));
      rig.call('go');
      rig.advance(0.25);
      expectPose(rig, x, 0, 1);
    }
  });

  it('wait ten seconds at most', () => {
    const rig = rigWith(onCall('go', zoomTo(2, { delay: 60 })));
    rig.call('go');
    rig.advance(9.9);
    expectPose(rig, 0, 0, 1);
    rig.advance(0.1);
    expectPose(rig, 0, 0, 2);
  });

  it('release a stepped input in whole steps, per axis', () => {
    const rig = dragged({ filter: { type: 'step', size: 10 } }, drag(25, -7));
    expectPose(rig, -20, 0, 1);
    expectPose(after(rig, drag(5, -3)), -30, 10, 1);
  });

  it('cap a limited input and keep its direction', () => {
    expectPose(dragged({ filter: { type: 'limit', max: 5 } }, drag(30, 40), drag(1, 0)), -4, -4, 1);
  });
});

describe('areas', () => {
  it('hold at the start, after a resize and for a pose that is set', () => {
    const rig = rigOf(town, { x: 5000, y: 0, zoom: 1 });
    expectPose(rig, 600, 0, 1);
    rig.resize(1000, 600);
    expectPose(rig, 500, 0, 1);
    rig.pose = { x: 0, y: -900, zoom: 2 };
    expectPose(rig, 0, -350, 2);
  });

  it('centre an axis that is too small, while the other still moves', () => {
    for (const edge of ['slide', 'stop']) {
      const strip = { ...area, center: { x: 0, y: 70 }, size: { x: 2000, y: 100 }, edge };
      expectPose(after(rigOf({ ...town, area: strip }), drag(-50, 50)), 50, 70, 1);
    }
  });

  it('clamp only what a zoom shows, so that its end does not depend on the frames', () => {
    const zoomer = { area, units: [on('wheel', { type: 'zoom', factor: 4, duration: 1 })] };
    const rig = after(rigOf(zoomer, { x: 0, y: 0, zoom: 0.5 }), wheel(1, 400, 400));
    rig.advance(0.1);
    expect(rig.pose.y).to.equal(0);
    for (let frame = 0; frame < 9; frame++) rig.advance(0.1);
    expectPose(rig, 0, 150, 2);
  });

  it('clamp a position goal at the goal zoom', () => {
    const units = [onCall('in', zoomTo(2, { duration: 2 })), onCall('east', moveTo(5000, 0, { duration: 1 }))];
    const rig = rigOf({ area, units });
    rig.call('in');
    rig.call('east');
    rig.advance(2);
    expectPose(rig, 800, 0, 2);
  });

  it("narrow only their own action's goal, and never widen the profile's", () => {
    const within = (x) => ({ area: { type: 'rect', size: { x, y: x }, contain: 'center' } });
    const units = [onCall('near', moveTo(900, 0, within(200))), onCall('far', moveTo(900, 0, within(9000)))];
    const rig = rigOf({ area, units });
    rig.call('near');
    expectPose(rig, 100, 0, 1);
    rig.call('far');
    expectPose(rig, 600, 0, 1);
  });
});

describe('the rig', () => {
  it('starts at (0, 0, 1) with no options', () => {
    expect(new CameraRig().pose).to.deep.equal({ x: 0, y: 0, zoom: 1 });
  });

  it('converts between the world and the view', () => {
    const rig = rigOf({}, { x: 100, y: 50, zoom: 2 });
    expect(rig.toScreen({ x: 110, y: 40 })).to.deep.equal({ x: 420, y: 280 });
    expect(rig.toWorld({ x: 420, y: 280 })).to.deep.equal({ x: 110, y: 40 });
  });

  it('tells a subscriber when the pose or `active` changes, and only then', () => {
    const rig = rigWith(onCall('go', zoomTo(2, { delay: 1 })));
    const heard = [];
    const stop = rig.subscribe(() => heard.push([rig.active, rig.pose.zoom]));
    rig.advance(1);
    rig.call('go');
    rig.advance(0.5);
    rig.advance(0.5);
    stop();
    rig.pose = { zoom: 3 };
    expect(heard).to.deep.equal([
      [true, 1],
      [false, 2],
    ]);
  });

  it('refuses another format or a newer version, and keeps its profile', () => {
    const rig = rigOf(town);
    expect(() => rig.setProfile({ format: 'gizmokit/animator' })).to.throw('gizmokit/animator');
    expect(() => rig.setProfile({ version: 2 })).to.throw('version 2');
    expectPose(after(rig, drag(10)), -10, 0, 1);
  });
});
