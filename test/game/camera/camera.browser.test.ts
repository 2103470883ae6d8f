import { expect } from 'chai';
import { html } from 'lit';
import { driveRig } from '../../../components/game/camera/drive-rig.js';
import '../../../components/elements/camera-scene.js';
import '../../../components/elements/camera.js';
import '../../../components/elements/document.js';
import '../../../components/elements/shop-item.js';
import { afterTest, mount, nextFrame, part, record, textOf, until, urlOf } from '../../support/page.js';
import { mouse, offset } from '../../support/user.js';
import { expectPose, moveTo, onCall, rigOf, rigWith, town } from './rigs.js';

const cameraWith = (content = '') =>
  mount(
    html`<gz-camera style="width: 600px; height: 400px"
      ><gz-camera-scene .value=${town}></gz-camera-scene>${content}</gz-camera
    >`,
  );

async function addScene(camera, properties) {
  const scene = camera.appendChild(Object.assign(document.createElement('gz-camera-scene'), properties));
  await scene.ready;
  return scene;
}

describe('<gz-camera>', () => {
  it('feeds its rig a drag, and tells of the new pose', async () => {
    const camera = await cameraWith();
    const changes = record(document, 'gz-camera-change');
    await mouse.drag(offset(camera, 0, 0), offset(camera, 100, 50));
    expect(changes.at(-1).pose).to.deep.equal({ x: -100, y: -50, zoom: 1 });
  });

  it('advances its rig until the work is done, and no longer', async () => {
    const camera = await cameraWith();
    await mouse.wheel(camera, -100);
    await until(() => camera.rig.pose.zoom === 1.1);
    await nextFrame();
    const { advances } = camera.rig;
    await nextFrame();
    await nextFrame();
    expect(camera.rig.advances).to.equal(advances);
  });

  it('shares the clock with whoever else advances the rig', async () => {
    const camera = await cameraWith();
    const rig = (camera.rig = rigWith());
    rig.setProfile({ units: [onCall('go', moveTo(1000, 0, { duration: 1000 }))] });
    afterTest(driveRig(rig));
    rig.call('go');
    await until(() => rig.pose.x > 0);
    const { advances } = rig;
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    expect(rig.advances).to.equal(advances + 3);
  });

  it('keeps the view the size of its content box', async () => {
    const camera = await cameraWith();
    expect(camera.rig.viewport).to.deep.equal({ width: 600, height: 400 });
    camera.rig.pose = { x: 9000 };
    const changes = record(camera, 'gz-camera-change');
    camera.style.cssText = 'width: 700px; height: 400px; padding: 10px';
    await until(() => changes.length);
    expectPose(camera.rig, 650, 0, 1);
  });

  it("leaves the input on a form control, a shop's card or another camera to that", async () => {
    const camera = await cameraWith(
      html`<input type="range" value="0" /><gz-camera style="height: 99px"></gz-camera
        ><gz-shop-item heading="Pouch" reward="gold:5"></gz-shop-item>`,
    );
    const slider = camera.querySelector('input');
    for (const target of [slider, ...camera.querySelectorAll('gz-camera, gz-shop-item')])
      await mouse.drag(target, offset(target, 40, 0));
    expectPose(camera.rig, 0, 0, 1);
    expect(Number(slider.value)).to.be.above(50);
  });

  it('hands its scenes to a rig that is set, and gives the old one its own profile back', async () => {
    const camera = await cameraWith();
    const old = camera.rig;
    camera.rig = rigOf({});
    expect(camera.rig.profile.name).to.equal('Town');
    expect(old.profile).to.deep.equal({});
    await mouse.drag(offset(camera, 0, 0), offset(camera, 20, 0));
    expectPose(camera.rig, -20, 0, 1);
    expectPose(old, 0, 0, 1);
  });
});

describe('<gz-camera-scene>', () => {
  it('is active when attached last, and restores the one before when removed', async () => {
    const camera = await cameraWith();
    const first = camera.firstElementChild;
    const cave = await addScene(camera, { value: { name: 'Cave' } });
    const map = await addScene(camera, { src: urlOf({ scenes: [{ name: 'Map' }] }), path: '/scenes/0' });
    expect(camera.rig.profile.name).to.equal('Map');
    first.value = { name: 'Village' };
    await first.ready;
    cave.remove();
    expect(camera.rig.profile.name).to.equal('Map');
    map.remove();
    expect(camera.rig.profile.name).to.equal('Village');
    camera.prepend(cave);
    expect(camera.rig.profile.name).to.equal('Cave');
  });

  it('follows its branch of a document, and is not disturbed by edits beside it', async () => {
    const page = await mount(
      html`<gz-document .value=${{ camera: town, gold: 1 }}>
        <gz-camera><gz-camera-scene path="/camera"></gz-camera-scene></gz-camera>
      </gz-document>`,
    );
    const { rig } = page.querySelector('gz-camera');
    rig.input({ type: 'wheel', delta: 1 });
    page.store.set('/gold', 2);
    expect(rig.active).to.equal(true);
    page.store.set('/camera/name', 'City');
    expect(rig.profile.name).to.equal('City');
    page.store.undo();
    expect(rig.profile.name).to.equal('Town');
  });

  it('gives way to the scene before when its `src` is taken away', async () => {
    const camera = await cameraWith();
    const cave = await addScene(camera, { src: urlOf({ name: 'Cave' }) });
    await Object.assign(cave, { src: '' }).ready;
    expect(camera.rig.profile.name).to.equal('Town');
  });

  it('finds a camera by `for`, and moves from one camera to another', async () => {
    const page = await mount(`<div><gz-camera-scene for="b" value='{"name":"Cave"}'></gz-camera-scene>
      <gz-camera id="a"></gz-camera><gz-camera id="b"></gz-camera></div>`);
    const [scene, a, b] = page.children;
    expect([a.rig.profile.name, b.rig.profile.name]).to.deep.equal([undefined, 'Cave']);
    scene.for = '';
    a.append(scene);
    await scene.ready;
    expect([a.rig.profile.name, b.rig.profile.name]).to.deep.equal(['Cave', undefined]);
  });

  it('does nothing when an equal value is written back', async () => {
    const camera = await cameraWith();
    const { profile } = camera.rig;
    camera.firstElementChild.value = structuredClone(town);
    await camera.ready;
    expect(camera.rig.profile).to.equal(profile);
  });

  it('shows what is wrong with a profile, once, and keeps the last good one', async () => {
    const camera = await cameraWith();
    const scene = camera.firstElementChild;
    const errors = record(camera, 'gz-error');
    const faults = [
      [{ value: { version: 2 } }, 'version 2'],
      [{ src: urlOf('{ "units": [ ') }, 'line 1'],
      [{ src: '', value: {}, path: '/camera' }, 'nothing at /camera'],
    ];
    for (const [properties, message] of faults) {
      errors.length = 0;
      await Object.assign(scene, properties).ready;
      expect(textOf(part(scene, 'error')).toLowerCase()).to.include(message);
      expect(errors).to.have.length(1);
      expect(camera.rig.profile.name).to.equal('Town');
    }
    await Object.assign(scene, { value: { camera: { name: 'Cave' } } }).ready;
    expect(part(scene, 'error')).to.equal(undefined);
  });
});
