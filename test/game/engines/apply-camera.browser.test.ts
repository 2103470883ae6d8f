import { expect } from 'chai';
import { applyCamera } from '../../../components/game/engines/index.js';
import { CameraRig } from '../../../components/runtime.js';
import { chromiumOnly } from '../../support/browser.js';
import { startCanvas2D, startPhaser, startPixi, startThree, usePixelRatio } from '../../support/engines.js';
import { mount, nextFrame } from '../../support/page.js';
import { pixelsOf } from '../../support/user.js';

/** Each game draws a red square of this side around this world point. */
const MARK = { x: 130, y: -40 };
const SIDE = 10;
const [LEFT, TOP] = [MARK.x - SIDE / 2, MARK.y - SIDE / 2];

const phaser = (version) => async (rig) => {
  const { scene, canvas } = await startPhaser(version);
  scene.add.rectangle(MARK.x, MARK.y, SIDE, SIDE, 0xff0000);
  applyCamera(rig, scene.cameras.main);
  return canvas;
};

const games = {
  async 'a pixi container'(rig) {
    const { PIXI, app, canvas } = await startPixi();
    const world = app.stage.addChild(new PIXI.Container());
    world.addChild(new PIXI.Graphics().rect(LEFT, TOP, SIDE, SIDE).fill(0xff0000));
    applyCamera(rig, world);
    return canvas;
  },
  'a Phaser 3 camera': phaser(3),
  'a Phaser 4 camera': phaser(4),
  async 'a three.js camera, where y is up'(rig) {
    const game = await startThree();
    const { THREE } = game;
    const mark = new THREE.Mesh(new THREE.PlaneGeometry(SIDE, SIDE), new THREE.MeshBasicMaterial({ color: 0xff0000 }));
    mark.position.set(MARK.x, -MARK.y, 0);
    game.scene.add(mark);
    game.camera = new THREE.OrthographicCamera();
    game.camera.position.z = 10;
    applyCamera(rig, game.camera);
    return game.canvas;
  },
  'a Canvas 2D context': (rig) =>
    startCanvas2D({
      draw(context) {
        applyCamera(rig, context);
        context.fillStyle = '#f00';
        context.fillRect(LEFT, TOP, SIDE, SIDE);
      },
    }).canvas,
  async 'an element'(rig) {
    const view = await mount(`<div style="width: 400px; height: 300px; background: #000"><div>
      <div style="position: relative; left: ${LEFT}px; top: ${TOP}px; width: ${SIDE}px; height: ${SIDE}px; background: #f00"></div>
    </div></div>`);
    applyCamera(rig, view.firstElementChild);
    return view;
  },
};

/** The middle and the side of what is red on the screen, in CSS pixels from an element's corner. */
async function redIn(element) {
  await nextFrame();
  await nextFrame();
  const { data, width } = await pixelsOf(element);
  const sum = { x: 0, y: 0, weight: 0 };
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const red = (data[pixel * 4] - data[pixel * 4 + 1]) / 255;
    sum.x += ((pixel % width) + 0.5) * red;
    sum.y += (Math.floor(pixel / width) + 0.5) * red;
    sum.weight += red;
  }
  return [sum.x / sum.weight, sum.y / sum.weight, Math.sqrt(sum.weight)].map((value) => value / devicePixelRatio);
}

const newRig = () => new CameraRig({ viewport: { width: 400, height: 300 }, pose: { x: 100, y: -10, zoom: 2 } });

describe('applyCamera', () => {
  for (const [name, start] of Object.entries(games)) {
    const test = name.includes('three.js') ? chromiumOnly('WebGL') : { it };
    test.it(`makes ${name} draw a world point within a pixel of toScreen, and follow the rig`, async () => {
      await usePixelRatio(2);
      const rig = newRig();
      const view = await start(rig);
      expect(rig.toScreen(MARK)).to.eql({ x: 260, y: 90 });
      for (const pose of [{}, { x: 210.3, y: -130.6, zoom: 0.7 }, { x: 120.4, y: -55.5, zoom: 6.5 }]) {
        rig.pose = pose;
        const [x, y, side] = await redIn(view);
        const wanted = rig.toScreen(MARK);
        expect(Math.hypot(x - wanted.x, y - wanted.y), JSON.stringify({ x, y, wanted })).to.be.below(1);
        expect(side).to.be.closeTo(SIDE * rig.pose.zoom, 1);
      }
    });
  }

  it('follows a resize, gives way to another rig, and stops', () => {
    const [first, second] = [newRig(), newRig()];
    const element = document.createElement('div');
    applyCamera(first, element);
    first.resize(600, 300);
    expect(element.style.transform).to.equal('translate(100px, 170px) scale(2)');
    const stop = applyCamera(second, element);
    first.pose = { zoom: 3 };
    stop();
    second.pose = { zoom: 4 };
    expect(element.style.transform).to.equal('translate(0px, 170px) scale(2)');
  });

  it('says what it takes when it is given something else', async () => {
    const { PerspectiveCamera } = await import('three');
    for (const target of [new PerspectiveCamera(), {}, null]) {
      expect(() => applyCamera(newRig(), target)).to.throw('applyCamera takes a pixi container');
    }
  });
});
