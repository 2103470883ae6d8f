// Screenshots of real engines, with the HUD's marks beside what the engine draws.
import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/anchor.js';
import '../../../components/elements/hud.js';
import { phaserView } from '../../../components/game/engines/index.js';
import { chromiumOnly } from '../../support/browser.js';
import { startPhaser, usePixelRatio } from '../../support/engines.js';
import { mount, part, until } from '../../support/page.js';
import { games } from '../engines/games.js';
import { BLUE, boxOf, expectClose, frameDrawn, GREEN, middleOf, RED, screenshotOf } from './boxes.js';

/** It has a blue mark in two corners, and a green one whose middle is on its anchor's point. */
const mountHud = () =>
  mount(
    html`<gz-hud width="160" height="120" style="--gz-hud-margin: 0px">
      <div slot="top-left" style="width: 4px; height: 4px; background: #00f"></div>
      <div slot="bottom-right" style="width: 4px; height: 4px; background: #00f"></div>
      <gz-anchor .point=${{ x: 0, y: 0 }}
        ><div style="width: 4px; height: 4px; translate: 0 2px; background: #0f0"></div
      ></gz-anchor>
    </gz-hud>`,
  );

/** Returns where the game's own mark is. */
async function expectOnGame(picture) {
  await frameDrawn();
  const [x, y, width, height] = picture;
  const find = await screenshotOf([x - 5, y - 5, width + 10, height + 10]);
  expectClose(find(BLUE), picture, 1);
  expectClose(middleOf(find(GREEN)), middleOf(find(RED)), 1);
  return middleOf(find(RED));
}

for (const [name, start] of Object.entries(games)) {
  (name === 'three.js' ? chromiumOnly('WebGL') : { it }).it(
    `a HUD and its anchor lie within a pixel of ${name}, while its camera moves, at a pixel ratio of 2`,
    async () => {
      await usePixelRatio(2);
      // Before the game, so that the game's frame callback runs after the kit's.
      const hud = await mountHud();
      hud.view = { dimensions: 2, read() {}, focus() {} };
      const game = await start();
      Object.assign(game.canvas.style, {
        width: '400px',
        height: '300px',
        margin: '30px 50px',
        border: '3px solid #333',
      });
      hud.querySelector('gz-anchor').point = game.thing;
      await Object.assign(hud, { view: game.view }).ready;
      const [x, y] = boxOf(game.canvas);
      const whole = [x + 3, y + 3, 400, 300];
      // Phaser's camera has a viewport of its own here, which a view gives the HUD.
      const still = await expectOnGame(name.startsWith('Phaser') ? [x + 28, y + 15.5, 362.5, 275] : whole);
      await Object.assign(hud, { over: game.canvas }).ready;
      game.sway = 9;
      expect(Math.abs((await expectOnGame(whole))[0] - still[0])).to.be.above(5);
    },
  );
}

chromiumOnly('WebGL').it('an anchor hides behind the camera of three.js', async () => {
  const [hud, game] = [await mountHud(), await games['three.js']()];
  const anchor = Object.assign(hud.querySelector('gz-anchor'), { point: game.thing });
  await Object.assign(hud, { view: game.view }).ready;
  await until(() => !anchor.matches(':state(offscreen)'));
  // Straight behind the camera, where a bare division by w would put it in the picture.
  anchor.point = { x: -1.6, y: 12, z: 19.6 };
  await frameDrawn();
  expect(anchor.checkVisibility({ visibilityProperty: true })).to.equal(false);
});

/** The picture of a 320 by 240 game in a box at (20, 20): first of 480 by 240, then of 320 by 360. */
const PICTURES = {
  FIT: [
    [100, 20, 320, 240],
    [20, 80, 320, 240],
  ],
  ENVELOP: [
    [20, 20, 480, 240],
    [20, 20, 320, 360],
  ],
  RESIZE: [
    [20, 20, 480, 240],
    [20, 20, 320, 360],
  ],
};

for (const version of [3, 4]) {
  for (const [mode, [wide, tall]] of Object.entries(PICTURES)) {
    it(`they lie within a pixel of Phaser ${version} under ${mode}, through a resize`, async () => {
      await usePixelRatio(2);
      const hud = await mountHud();
      const style = 'position: absolute; left: 20px; top: 20px; width: 480px; height: 240px; overflow: hidden';
      const parent = await mount(`<div id="phaser" style="${style}"></div>`);
      const scale = { mode: { FIT: 3, ENVELOP: 4, RESIZE: 5 }[mode], autoCenter: 1, expandParent: false };
      const { Phaser, game, scene } = await startPhaser(version, { parent, width: 320, height: 240, scale });
      expect(game.scale.scaleMode).to.equal(Phaser.Scale[mode]);
      hud.querySelector('gz-anchor').point = scene.add.rectangle(500, 300, 24, 24, 0xff0000);
      let frames = 0;
      scene.events.on('update', () => scene.cameras.main.setZoom(1.5).centerOn(510 + 9 * (frames++ % 2), 310));
      await Object.assign(hud, { over: 'phaser', view: phaserView(scene) }).ready;
      await expectOnGame(wide);
      Object.assign(parent.style, { width: '320px', height: '360px' });
      game.scale.getParentBounds();
      game.scale.refresh();
      await expectOnGame(tall);
      expectClose(boxOf(part(hud, 'base')), tall, 1);
    });
  }
}
