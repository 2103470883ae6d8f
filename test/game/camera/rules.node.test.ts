import { describe, it } from 'node:test';
import { expect } from 'chai';
import { CameraRig, validateProfile } from '../../../components/runtime.js';
import { click, drag, expectPose, moveTo, on, onCall, rigOf, rigWith, town, wheel, zoomTo } from './rigs.js';

const second = { duration: 1 };

describe('the order of units', () => {
  it('is by `order`, then by the list, without those that are off', () => {
    const rig = rigWith(
      onCall('go', zoomTo(2), { order: 1 }),
      onCall('go', zoomTo(3), { order: 1 }),
      onCall('go', zoomTo(4)),
      onCall('go', zoomTo(5), { order: 2, enabled: false }),
    );
    rig.call('go');
    expectPose(rig, 0, 0, 3);
  });

  it('makes each wait for the one before on a single event', () => {
    const rig = rigWith(onCall('go', moveTo(100, 0, second)), onCall('go', zoomTo(4, second)));
    rig.call('go');
    rig.advance(0.5);
    expectPose(rig, 50, 0, 1);
    rig.advance(1);
    expectPose(rig, 100, 0, 2);
  });

  it('makes none wait on a stream', () => {
    const rig = rigWith(on('drag', { type: 'move', ...second }), on('drag', zoomTo(4, second)));
    rig.input(drag(-100));
    rig.advance(0.5);
    expectPose(rig, 50, 0, 2);
  });
});

describe('the stages of a unit', () => {
  it('finish inside `input` when they take no time', () => {
    const rig = rigWith(onCall('go', moveTo(7, 8), { postAction: zoomTo(2) }));
    rig.call('go');
    expectPose(rig, 7, 8, 2);
    expect(rig.active).to.equal(false);
  });

  it('hand leftover time to the next', () => {
    const timing = { delay: 0.5, duration: 1 };
    const rig = rigWith(onCall('go', moveTo(100, 0, timing), { postAction: zoomTo(4, timing) }));
    rig.call('go');
    rig.advance(2.5);
    expectPose(rig, 100, 0, 2);
    rig.advance(0.5);
    expect(rig.active).to.equal(false);
  });

  it('give the post action the same input', () => {
    const rig = rigWith(on('click', zoomTo(2), { postAction: { type: 'moveTo' } }));
    rig.input(click(500, 300));
    expectPose(rig, 100, 0, 2);
  });
});

describe('a new input', () => {
  it("drops the later stages of its own trigger's chain", () => {
    const rig = rigWith(on('drag', { type: 'move' }, { postAction: moveTo(0, 0, { delay: 1 }) }));
    rig.input(drag(10));
    rig.advance(0.9);
    rig.input(drag(10));
    rig.advance(0.9);
    expectPose(rig, -20, 0, 1);
    rig.advance(0.1);
    expectPose(rig, 0, 0, 1);
  });

  it("leaves another trigger's chain alone", () => {
    const rig = rigWith(on('click', zoomTo(2, { delay: 1 })), on({ type: 'click', button: 'right' }, moveTo(5, 5)));
    rig.input(click(0, 0));
    rig.input(click(0, 0, { button: 'right' }));
    rig.advance(1);
    expectPose(rig, 5, 5, 2);
  });

  it('lets a running animation keep its goal', () => {
    const rig = rigWith(onCall('go', { type: 'moveTo', delay: 1, ...second }));
    rig.call('go', { position: { x: 100, y: 0 } });
    rig.advance(1.5);
    rig.call('go', { position: { x: 0, y: 0 } });
    rig.advance(0.75);
    expectPose(rig, 100, 0, 1);
  });

  it('keeps a delayed move queued', () => {
    const rig = rigWith(on('drag', { type: 'move', delay: 1 }));
    rig.input(drag(10));
    rig.advance(0.5);
    rig.input(drag(20));
    rig.advance(0.5);
    expectPose(rig, -10, 0, 1);
    rig.advance(0.5);
    expectPose(rig, -30, 0, 1);
  });

  it('takes over a channel: the loser drops its post action, and the units after it still run', () => {
    const rig = rigWith(
      onCall('tour', moveTo(100, 0, second), { postAction: moveTo(999, 999) }),
      onCall('tour', zoomTo(2)),
      on('drag', { type: 'move' }),
    );
    rig.call('tour');
    rig.advance(0.5);
    rig.input(drag(10));
    rig.advance(5);
    expectPose(rig, 40, 0, 2);
  });
});

describe('inputs that add up', () => {
  it('build on the pending goal, and then only ease out', () => {
    const rig = rigWith(on('drag', { type: 'move', easing: 'smooth', ...second }));
    rig.input(drag(-100));
    rig.advance(0.5);
    rig.input(drag(-100));
    rig.advance(0.5);
    expectPose(rig, 50 + 150 * 0.75, 0, 1);
    rig.advance(0.5);
    expectPose(rig, 200, 0, 1);
  });

  it('lose no notch of a fast wheel', () => {
    const rig = rigOf(town);
    for (let notch = 0; notch < 5; notch++) {
      rig.input(wheel(1));
      rig.advance(0.01);
    }
    rig.advance(1);
    expectPose(rig, 0, 0, 1.1 ** 5);
  });
});

describe('a zoom', () => {
  it('is geometric, and keeps its anchor still on every frame', () => {
    const rig = rigWith(on('wheel', { type: 'zoom', factor: 4, ...second }));
    rig.input(wheel(1, 700, 100));
    for (let frame = 1; frame <= 10; frame++) {
      rig.advance(0.1);
      expect(rig.pose.zoom).to.be.closeTo(4 ** (frame / 10), 1e-9);
      const { x, y } = rig.toScreen({ x: 300, y: -200 });
      expect(Math.hypot(x - 700, y - 100)).to.be.below(1e-6);
    }
  });

  it('shifts a pending position goal, and leaves that unit its post action', () => {
    const rig = rigWith(
      onCall('go', moveTo(100, 0, second), { postAction: zoomTo(3) }),
      on('wheel', { type: 'zoom', factor: 2 }),
    );
    rig.call('go');
    rig.advance(0.5);
    rig.input(wheel(1, 800, 300));
    expectPose(rig, 250, 0, 2);
    rig.advance(0.5);
    expectPose(rig, 300, 0, 3);
  });
});

describe('a profile', () => {
  const faulty = {
    units: [
      { action: zoomTo(2) },
      on('drag', null),
      on('drag', { type: 'warp' }),
      on('drag', { type: 'move', filter: { type: 'blur' } }),
      on('drag', { type: 'move' }),
    ],
  };

  it('cancels everything when it is set, and keeps the pose', () => {
    const rig = rigWith(onCall('go', moveTo(100, 0, second), { postAction: zoomTo(2) }));
    rig.call('go');
    rig.advance(0.5);
    rig.setProfile(town);
    expect(rig.active).to.equal(false);
    rig.advance(5);
    expectPose(rig, 50, 0, 1);
  });

  it('runs its sound units and skips the others', () => {
    const rig = rigOf(faulty);
    rig.input(drag(10));
    expectPose(rig, -10, 0, 1);
  });

  it('has an issue for each unit that is skipped', () => {
    expect(validateProfile(town)).to.deep.equal([]);
    expect(validateProfile(faulty)).to.have.deep.members([
      { path: '/units/0/input', message: 'Choose an input' },
      { path: '/units/1/action', message: 'Choose an action' },
      { path: '/units/2/action', message: 'Unknown type "warp"' },
      { path: '/units/3/action/filter', message: 'Unknown type "blur"' },
    ]);
  });

  it('has an issue for each field that is wrong', () => {
    const units = [
      on({ type: 'call' }, { type: 'zoom', min: 3, max: 2, delay: 11, duration: NaN, easing: undefined }),
      on('click', { type: 'move' }),
    ];
    expect(validateProfile({ units }).map(({ path }) => path)).to.have.members([
      '/units/0/input/name',
      '/units/0/action/min',
      '/units/0/action/delay',
      '/units/0/action/duration',
      '/units/1/action/amount',
    ]);
    expect(validateProfile(undefined)).to.deep.equal([{ path: '', message: 'Must be an object, not null' }]);
  });

  it('may use the types that it is given', () => {
    const schema = { properties: { x: { type: 'number' } } };
    const types = [{ kind: 'camera-action', type: 'warp', schema, goal: ({ x }) => ({ position: { x, y: 0 } }) }];
    const profile = (x) => ({ units: [onCall('go', { type: 'warp', x })] });
    expect(validateProfile(profile(9), { types })).to.deep.equal([]);
    expect(validateProfile(profile('far'), { types })[0].path).to.equal('/units/0/action/x');
    const rig = new CameraRig({ profile: profile(9), types });
    rig.call('go');
    expectPose(rig, 9, 0, 1);
  });
});
