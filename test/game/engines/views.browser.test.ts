import { expect } from 'chai';
import { coinSource, phaserView, pixiView } from '../../../components/game/engines/index.js';
import { chromiumOnly } from '../../support/browser.js';
import { startPhaser, startPixi } from '../../support/engines.js';
import { until } from '../../support/page.js';
import { OLDEST_PIXI } from './games.js';

for (const [name, load] of Object.entries({
  'the newest pixi.js': () => import('pixi.js'),
  'pixi.js 8.0': () => import(OLDEST_PIXI),
})) {
  chromiumOnly('WebGL').describe(`a view of ${name}`, () => {
    it('follows nested containers at once, before they are drawn', async () => {
      const { PIXI, app, canvas } = await startPixi({ PIXI: await load(), autoStart: false });
      const world = app.stage.addChild(new PIXI.Container({ x: 100, y: 50, scale: 2 }));
      const layer = world.addChild(new PIXI.Container({ x: 10, angle: 90 }));
      const view = pixiView(app, layer);
      const onCanvas = () => {
        const [{ x, y }, box] = [coinSource(view, { x: 20, y: 0 }), canvas.getBoundingClientRect()];
        return [x - box.x, y - box.y].map(Math.round);
      };
      expect(onCanvas()).to.eql([120, 90]);
      world.pivot.x = 5;
      app.stage.y = 7;
      expect(onCanvas()).to.eql([110, 97]);
    });
  });
}

for (const version of [3, 4]) {
  describe(`a view of Phaser ${version}`, () => {
    it('is not on show while its scene sleeps or is hidden, and is while that is paused', async () => {
      const { scene } = await startPhaser(version);
      const { sys } = scene;
      const views = [phaserView(scene), phaserView(scene.cameras.main)];
      await until(() => sys.isActive());
      const steps = [
        () => sys.sleep(),
        () => sys.wake(),
        () => sys.setVisible(false),
        () => sys.setVisible(true),
        () => sys.pause(),
      ];
      const onShow = steps.map((step) => (step(), views.filter((view) => view.read()).length));
      expect(onShow).to.eql([0, 2, 0, 2, 2]);
    });
  });
}
