import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/camera-scene.js';
import '../../../components/elements/camera.js';
import '../../../components/elements/input.js';
import { applyCamera, attachCameraInput } from '../../../components/game/engines/index.js';
import { InputMap } from '../../../components/runtime.js';
import { plugPad } from '../../support/gamepad.js';
import { afterTest, mount, part, textOf, until, urlOf } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { expectPose, on, rigOf, town } from './rigs.js';

const controls = {
  actions: {
    look: { type: 'vector', bindings: ['pad:rightStick'] },
    closer: { type: 'button', bindings: ['KeyZ', 'pad:north'] },
  },
};
const profile = {
  units: [
    on({ type: 'action', name: 'look', speed: 100 }, { type: 'move' }),
    on({ type: 'action', name: 'closer' }, { type: 'zoom', factor: 2 }),
  ],
};

describe('the actions of an input map', () => {
  it('reach a <gz-camera> from the nearest <gz-input>: a stick pans, and a button runs its unit once', async () => {
    const input = await mount(
      html`<gz-input .value=${controls}>
        <gz-camera style="height: 200px"><gz-camera-scene .value=${profile}></gz-camera-scene></gz-camera>
      </gz-input>`,
    );
    const { rig } = input.firstElementChild;
    const pad = await plugPad();
    await pad.tilt('rightStick', 1, 0);
    await until(() => rig.pose.x > 1);
    await pad.tilt('rightStick', 0, 0);
    await pad.tap('north');
    await keyboard.press('z');
    await until(() => !rig.active);
    expect([rig.pose.y, rig.pose.zoom]).to.eql([0, 4]);
  });

  it('reach a rig through attachCameraInput, across a new profile, until a menu blocks them or it is detached', async () => {
    const [rig, inputMap] = [rigOf(profile), new InputMap(controls)];
    const detach = attachCameraInput(await mount('<div></div>'), rig, { inputMap });
    afterTest(detach);
    const expectAfterASecond = (x) => {
      rig.advance(1);
      rig.advance(0.02);
      expectPose(rig, x, 0, 1, 0.01);
    };
    inputMap.set('pad:rightStick', { x: 1, y: 0 });
    rig.setProfile({ ...profile });
    expectAfterASecond(102);
    inputMap.blocked = true;
    expectAfterASecond(102);
    inputMap.blocked = false;
    expectAfterASecond(204);
    detach();
    expectAfterASecond(204);
  });
});

describe('<gz-camera viewport>', () => {
  it("keeps the game's own size, and drags in its pixels", async () => {
    const camera = await mount(
      html`<gz-camera viewport="256 224" style="width: 512px; height: 448px">
        <gz-camera-scene .value=${town}></gz-camera-scene>
      </gz-camera>`,
    );
    expect(camera.rig.viewport).to.eql({ width: 256, height: 224 });
    await mouse.drag(offset(camera, 0, 0), offset(camera, 100, 50));
    expectPose(camera.rig, -50, -25, 1);
    camera.removeAttribute('viewport');
    await until(() => camera.rig.viewport.width === 512);
  });

  it('says how to write a size, and keeps the last good one', async () => {
    const camera = await mount('<gz-camera viewport="320x180"></gz-camera>');
    camera.viewport = '256';
    await camera.ready;
    expect(textOf(part(camera, 'error'))).to.equal(
      'viewport: "256" is not a size. Write a width and a height, such as "256 224".',
    );
    expect(camera.rig.viewport).to.eql({ width: 320, height: 180 });
  });
});

describe('<gz-camera-scene>', () => {
  it('says that a sprite sheet is not a profile', async () => {
    const scene = await mount(html`<gz-camera-scene src=${urlOf({ frames: {}, meta: {} })}></gz-camera-scene>`);
    expect(textOf(part(scene, 'error'))).to.include(
      'It is another kind of file, and not a camera profile: it has "frames"',
    );
  });
});

it("the manual's page reaches each corner of a picture of 2000 by 1000, with the manual's profile", async () => {
  const manual = await (await fetch('/docs/camera.md')).text();
  const camera = await mount(/<gz-camera style.*?<\/gz-camera>/s.exec(manual)[0].replace('src="town.png"', ''));
  const picture = camera.querySelector('img');
  picture.src = Object.assign(document.createElement('canvas'), { width: 2000, height: 1000 }).toDataURL();
  await picture.decode();
  camera.rig.setProfile(JSON.parse(/```json(.*?)```/s.exec(manual)[1]));
  afterTest(applyCamera(camera.rig, camera.querySelector('#world')));
  for (const [far, sides] of [
    [-1e6, ['left', 'top']],
    [1e6, ['right', 'bottom']],
  ]) {
    camera.rig.pose = { x: far, y: far };
    for (const side of sides)
      expect(picture.getBoundingClientRect()[side], side).to.be.closeTo(camera.getBoundingClientRect()[side], 1);
  }
});
