// The other files hold the adapters to the newest pixi.js 8.
import { expect } from 'chai';
import { applyCamera, applyTransform25D, attachPixiSprite } from '../../../components/game/engines/index.js';
import { Animator, CameraRig, readSpriteSheet, Transform25D } from '../../../components/runtime.js';
import { chromiumOnly } from '../../support/browser.js';
import { startPixi } from '../../support/engines.js';
import { pixelsOf } from '../../support/user.js';
import { FLAG_CORNERS, flagAtlas, flagPicture } from '../animator/flag-sheet.js';
import { OLDEST_PIXI } from './games.js';

chromiumOnly('WebGL').describe('pixi.js 8.0', () => {
  const start = async () => startPixi({ PIXI: await import(OLDEST_PIXI), autoStart: false });

  it("draws an animator's whole, trimmed and rotated frames through a rig's camera", async () => {
    const { PIXI, app, canvas } = await start();
    const picture = PIXI.Texture.from({ resource: flagPicture(), scaleMode: 'nearest' });
    const world = app.stage.addChild(new PIXI.Container());
    const states = [{ name: 'wave', motion: { type: 'clip', clip: 'flag' }, loop: true }];
    const animator = new Animator({ states }, { sheet: readSpriteSheet(flagAtlas()) });
    animator.play('wave');
    attachPixiSprite(animator, world.addChild(new PIXI.Sprite(picture)));
    // The world's origin, and so the sprite's pivot, is then at (100, 150).
    applyCamera(new CameraRig({ viewport: { width: 400, height: 300 }, pose: { x: 10, y: 0, zoom: 10 } }), world);

    for (const frame of [0, 1, 2]) {
      app.render();
      const { data, width } = await pixelsOf(canvas);
      const colors = FLAG_CORNERS.map(({ x, y }) => {
        const at = (Math.floor(150 + y * 10) * width + Math.floor(100 + x * 10)) * 4;
        return [...data.slice(at, at + 3)];
      });
      expect([animator.sheetFrame, colors]).to.eql([frame, FLAG_CORNERS.map(({ color }) => color)]);
      animator.advance(0.1);
    }
  });

  it('takes a 2.5D transform as the newest does', async () => {
    const transform = new Transform25D({ position: { x: 30, y: 20, z: 100 } });
    const placed = [await import(OLDEST_PIXI), await import('pixi.js')].map(({ Container }) => {
      const body = new Container();
      applyTransform25D(body, transform);
      return [body.x, body.y, body.scale.x, body.zIndex];
    });
    expect(placed[0]).to.eql(placed[1]);
    expect(placed[0][0]).to.equal(30);
  });
});
