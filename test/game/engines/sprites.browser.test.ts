import { expect } from 'chai';
import { attachPhaserSprite, attachPixiSprite } from '../../../components/game/engines/index.js';
import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { FLAG_CORNERS, flagAtlas, flagPicture } from '../animator/flag-sheet.js';
import { startPhaser, startPixi } from '../../support/engines.js';
import { nextFrame } from '../../support/page.js';
import { pixelsOf } from '../../support/user.js';

const ZOOM = 10;
const PIVOT = { x: 100, y: 150 };
/** Where the middle of a frame is when its pivot is at `PIVOT`. */
const MIDDLE = { x: 120, y: 110 };

function waving(json = flagAtlas()) {
  const states = [
    { name: 'wave', motion: { type: 'clip', clip: 'flag' }, loop: true },
    { name: 'rest', motion: { type: 'timed', duration: 1 } },
  ];
  const animator = new Animator({ states }, { sheet: readSpriteSheet(json) });
  animator.play('wave');
  return animator;
}

/** An animator whose state `walk` has a clip for the right alone. */
function facing(json = flagAtlas()) {
  const walk = { name: 'walk', motion: { type: 'directional', children: [{ clip: 'flag', direction: 'right' }] } };
  const states = [walk, { name: 'wave', motion: { type: 'clip', clip: 'flag' } }];
  const animator = new Animator({ states }, { sheet: readSpriteSheet(json) });
  animator.play('walk');
  return animator;
}

/** The colours on the screen where the flag's corners belong. */
async function corners(canvas, zoomX = ZOOM, zoomY = Math.abs(zoomX)) {
  await nextFrame();
  await nextFrame();
  const { data, width } = await pixelsOf(canvas);
  return FLAG_CORNERS.map(({ x, y }) => {
    const start = (Math.floor(PIVOT.y + y * zoomY) * width + Math.floor(PIVOT.x + x * zoomX)) * 4;
    return [...data.slice(start, start + 3)];
  });
}
const UPRIGHT = FLAG_CORNERS.map(({ color }) => color);

const engines = {
  async 'pixi.js'() {
    const { PIXI, app, canvas } = await startPixi();
    const picture = PIXI.Texture.from({ resource: flagPicture(), scaleMode: 'nearest' });
    const sprite = app.stage.addChild(new PIXI.Sprite({ texture: picture, ...PIVOT, scale: ZOOM }));
    const showFrame = () => {
      sprite.texture = new PIXI.Texture({ source: picture.source, frame: new PIXI.Rectangle(0, 0, 8, 8) });
      sprite.anchor.set(0.5);
    };
    return { canvas, sprite, picture, attach: attachPixiSprite, flip: () => (sprite.scale.x *= -1), showFrame };
  },
};
for (const version of [3, 4]) {
  engines[`Phaser ${version}`] = async () => {
    const { scene, canvas } = await startPhaser(version, { pixelArt: true, physics: { default: 'arcade' } });
    const texture = scene.textures.addImage('flag', flagPicture());
    const sprite = scene.add.sprite(PIVOT.x, PIVOT.y, 'flag').setScale(ZOOM);
    const showFrame = () => sprite.setFrame(texture.add('first', 0, 0, 0, 8, 8).name);
    return {
      scene,
      canvas,
      sprite,
      picture: 'flag',
      attach: attachPhaserSprite,
      flip: () => sprite.setFlipX(true),
      showFrame,
    };
  };
}

for (const [engine, start] of Object.entries(engines)) {
  describe(`A sprite of ${engine}`, () => {
    it('shows whole, trimmed and rotated frames in one place, and mirrors about the pivot', async () => {
      const { canvas, sprite, attach, flip } = await start();
      const animator = waving();
      attach(animator, sprite);
      const shown = new Set();
      for (const frame of [0, 1, 2]) {
        expect([animator.sheetFrame, await corners(canvas)]).to.eql([frame, UPRIGHT]);
        shown.add(sprite.frame ?? sprite.texture);
        if (frame < 2) animator.advance(0.1);
      }
      flip();
      expect([shown.size, await corners(canvas, -ZOOM)]).to.eql([3, UPRIGHT]);
    });

    it('stays where it was drawn, and mirrors for a directional state only', async () => {
      const { canvas, sprite, attach, showFrame } = await start();
      showFrame();
      Object.assign(sprite, MIDDLE);
      const animator = facing();
      attach(animator, sprite);
      expect([sprite.x, sprite.y, await corners(canvas)]).to.eql([PIVOT.x, PIVOT.y, UPRIGHT]);
      animator.face({ x: -1, y: 0 });
      expect(await corners(canvas, -ZOOM)).to.eql(UPRIGHT);
      animator.play('wave');
      expect(await corners(canvas)).to.eql(UPRIGHT);
    });

    it('keeps its own origin if told to, and shows a frame that was packed counterclockwise', async () => {
      const { canvas, sprite, attach, showFrame } = await start();
      showFrame();
      Object.assign(sprite, MIDDLE);
      const animator = waving();
      animator.advance(0.2);
      attach(animator, sprite, undefined, { keepOrigin: true });
      expect([sprite.x, sprite.y, await corners(canvas)]).to.eql([MIDDLE.x, MIDDLE.y, UPRIGHT]);
      // The frame lies clockwise, so reading it the other way shows it half a turn round.
      const frames = animator.sheet.frames.map((frame) => ({ ...frame, counterclockwise: frame.rotated }));
      animator.setData(animator.data, { sheet: { ...animator.sheet, frames } });
      expect(await corners(canvas)).to.eql([...UPRIGHT].reverse());
    });

    it('keeps its frame in a timed state, lets go, and names a picture that is missing', async () => {
      const { sprite, picture, attach } = await start();
      const animator = waving();
      const shown = () => sprite.frame ?? sprite.texture;
      expect(() => attach(animator, sprite, () => undefined)).to.throw('"flag_0", which is in the picture "flag.png"');
      const detach = attach(animator, sprite, ({ image }) => ({ 'flag.png': picture })[image]);
      const first = shown();
      animator.play('rest');
      expect(shown()).to.equal(first);
      detach();
      animator.play('wave');
      animator.advance(0.1);
      expect(shown()).to.equal(first);

      attach(animator, sprite);
      expect(shown()).not.to.equal(first);
      sprite.destroy();
      expect(() => animator.advance(0.1)).not.to.throw();
    });
  });
}

for (const version of [3, 4]) {
  describe(`A physics body of Phaser ${version}`, () => {
    it('stays in place, and so does its drawing, whether the sprite showed a frame or the whole picture', async () => {
      const { scene, canvas, sprite: whole, showFrame } = await engines[`Phaser ${version}`]();
      const check = async (sprite) => {
        const { body } = scene.physics.add.existing(sprite.setPosition(MIDDLE.x, MIDDLE.y));
        body.setSize(4, 6);
        const box = () => (body.updateFromGameObject(), [body.x, body.y, body.width, body.height]);
        const before = box();
        const animator = facing();
        attachPhaserSprite(animator, sprite);
        expect([await corners(canvas), box(), before]).to.eql([UPRIGHT, before, [100, 80, 40, 60]]);
        animator.face({ x: -1, y: 0 });
        animator.advance(0.2);
        expect(box()).to.eql(before);
        sprite.destroy();
      };
      const framed = scene.add.sprite(0, 0, 'flag', showFrame().frame.name).setScale(ZOOM);
      await check(whole.setFrame('__BASE'));
      await check(framed);
    });
  });
}

describe('A sheet that the engine has loaded', () => {
  it('serves pixi.js, at the scale of the sheet', async () => {
    const { PIXI, app, canvas } = await startPixi();
    const json = flagAtlas({ scale: '2' });
    const sheet = new PIXI.Spritesheet(PIXI.Texture.from({ resource: flagPicture(), scaleMode: 'nearest' }), json);
    await sheet.parse();
    const animator = waving(json);
    animator.advance(0.2);
    const sprite = app.stage.addChild(new PIXI.Sprite({ ...PIVOT, scale: ZOOM }));
    attachPixiSprite(animator, sprite, ({ name }) => sheet.textures[name]);
    expect(await corners(canvas, ZOOM / 2)).to.eql(UPRIGHT);
  });

  it('serves Phaser, with each frame from its own picture of a multi-atlas', async () => {
    const { scene, canvas } = await startPhaser(3, { pixelArt: true });
    const frames = Object.entries(flagAtlas().frames).map(([filename, frame]) => ({ filename, ...frame }));
    const textures = [
      { image: 'blank.png', frames: frames.slice(0, 2) },
      { image: 'flag.png', frames: frames.slice(2) },
    ];
    const blank = Object.assign(document.createElement('canvas'), { width: 24, height: 8 });
    scene.textures.addAtlasJSONArray('flag', [blank, flagPicture()], textures);
    const animator = waving({ textures });
    animator.advance(0.2);
    attachPhaserSprite(animator, scene.add.sprite(PIVOT.x, PIVOT.y, 'flag').setScale(ZOOM));
    expect(await corners(canvas)).to.eql(UPRIGHT);
  });
});
