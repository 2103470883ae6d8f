import { expect } from 'chai';
import { html } from 'lit';
import { applyTransform25D, canvasView, pixiView, threeView } from '../../../components/game/engines/index.js';
import { COLORS, hasColor, labelsOf, showsColor, spotOf, viewOf } from '../../editor/handles/canvas-harness.js';
import { at, list, marked, object, vec2 } from '../../editor/handles/fixtures.js';
import { chromiumOnly } from '../../support/browser.js';
import { startCanvas2D, startPhaser, startPixi, usePixelRatio } from '../../support/engines.js';
import { afterTest, focused, mount, nextFrame, part, record, textOf, until } from '../../support/page.js';
import { centerOf, devTools, keyboard, mouse, offset, pixelsOf, touch } from '../../support/user.js';
import { games } from './games.js';

const PRESS_EVENTS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'click',
  'touchstart',
  'touchmove',
  'touchend',
];

const overlayOf = (view, value, schema?) =>
  mount(html`<gz-vector-canvas .view=${view} .value=${value} .schema=${schema}></gz-vector-canvas>`);

/** Where one screenshot shows the middle of the game's red mark, and that of the handle's green dot. */
async function marksOn(canvas) {
  const box = canvas.getBoundingClientRect();
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  const { data, width } = await pixelsOf({ x, y, width: Math.ceil(box.width), height: Math.ceil(box.height) });
  const middleOf = (channel) => {
    const [xs, ys] = [[], []];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const [own, other, blue] = [channel, 1 - channel, 2].map((each) => data[pixel * 4 + each]);
      if (own < 128 || other > 60 || blue > 60) continue;
      xs.push(pixel % width);
      ys.push(Math.floor(pixel / width));
    }
    const middle = (values) => (Math.min(...values) + Math.max(...values) + 1) / 2 / devicePixelRatio;
    return at(x + middle(xs), y + middle(ys));
  };
  return { thing: middleOf(0), dot: middleOf(1) };
}

const expectNear = (a, b, pixels = 1) =>
  expect(Math.hypot(a.x - b.x, a.y - b.y), JSON.stringify([a, b])).to.be.at.most(pixels);

async function useTouch() {
  await devTools('Emulation.setTouchEmulationEnabled', { enabled: true });
  afterTest(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));
}

for (const [name, start] of Object.entries(games)) {
  const suite = name === 'three.js' ? chromiumOnly('WebGL') : { describe };
  suite.describe(`handles over ${name}, with its canvas scaled by CSS at a pixel ratio of 2`, () => {
    async function play() {
      await usePixelRatio(2);
      // Before the game, so that the game's frame callback runs after the kit's.
      const overlay = await overlayOf({ dimensions: 2, read() {}, focus() {} });
      const game = await start();
      Object.assign(game.canvas.style, {
        width: '400px',
        height: '300px',
        margin: '30px 50px',
        border: '3px solid #333',
      });
      const axes = game.view.dimensions === 3 ? ['x', 'y', 'z'] : ['x', 'y'];
      const point = object(Object.fromEntries(axes.map((axis) => [axis, { type: 'number' }])));
      const schema = object({ thing: marked({ label: false, color: '#00ff00' }, point) });
      await Object.assign(overlay, { view: game.view, schema, liveObject: { thing: game.thing } }).ready;
      await nextFrame();
      return { game, overlay, numbers: () => axes.map((axis) => game.thing[axis]) };
    }

    it('lie within a pixel of what the engine draws, also while its camera moves', async () => {
      const { game, overlay } = await play();
      const still = await marksOn(game.canvas);
      expectNear(still.dot, still.thing);
      expectNear(spotOf(overlay, '/thing'), still.thing);
      game.sway = 9;
      await nextFrame();
      const swaying = await marksOn(game.canvas);
      expect(Math.abs(swaying.thing.x - still.thing.x)).to.be.above(5);
      expectNear(swaying.dot, swaying.thing);
    });

    it("move the game's own object, and keep their presses from the game but no others", async () => {
      const { game, overlay, numbers } = await play();
      const [before, from] = [numbers(), spotOf(overlay, '/thing')];
      const events = record(window, ...PRESS_EVENTS);
      await mouse.hold(from, offset(from, 40, 25), { steps: 2 });
      expect(numbers()).not.to.eql(before);
      await mouse.up();
      expectNear(spotOf(overlay, '/thing'), offset(from, 40, 25), 1.5);
      await keyboard.press('Control+z');
      expect([numbers(), overlay.store.canUndo]).to.eql([before, false]);
      expect([events.map(({ type }) => type), game.hears]).to.eql([[], []]);

      await mouse.click(offset(from, -70, -50));
      await until(() => game.hears.length > 0);
      expect(events.map(({ type }) => type)).to.include.members(['pointerdown', 'mousedown', 'click']);
      expect([focused() === viewOf(overlay), overlay.store.selection]).to.eql([false, []]);
    });

    chromiumOnly('the DevTools protocol').it('keep a finger on a handle from the game', async () => {
      const { game, overlay } = await play();
      const from = spotOf(overlay, '/thing');
      const events = record(window, ...PRESS_EVENTS);
      await useTouch();
      await touch.start(from);
      await touch.move(offset(from, 0, 40));
      await touch.end();
      await until(() => overlay.store.canUndo);
      expect([events.map(({ type }) => type), game.hears]).to.eql([[], []]);
    });
  });
}

describe('an overlay', () => {
  async function flatGame(value, schema?) {
    const { canvas } = startCanvas2D();
    const game = { canvas, matrix: new DOMMatrix() };
    return Object.assign(game, {
      overlay: await overlayOf(
        canvasView(canvas, () => game.matrix),
        value,
        schema,
      ),
    });
  }

  it('has the keys while a handle is selected, and hands them back with a press in the game', async () => {
    const { canvas, overlay } = await flatGame([at(100, 100)]);
    canvas.tabIndex = 0;
    const keys = record(window, 'keydown');
    await mouse.click(spotOf(overlay, '/0'));
    await keyboard.press('ArrowRight', ' ');
    await mouse.click(overlay.toClient(at(300, 250)));
    await keyboard.press('ArrowRight');
    expect([overlay.value, keys.map(({ key }) => key), focused()]).to.eql([
      [at(101, 100)],
      [' ', 'ArrowRight'],
      canvas,
    ]);
  });

  it('leaves the inside of an area to the game, and a handle under a dialog to the dialog', async () => {
    const triangle = [at(20, 20), at(380, 20), at(200, 280)];
    const { canvas, overlay } = await flatGame(triangle, marked({ kind: 'polygon' }, list(vec2)));
    const clicks = record(canvas, 'click');
    await mouse.click(overlay.toClient(at(200, 100)));
    const dialog = await mount('<dialog></dialog>');
    dialog.showModal();
    await mouse.drag(spotOf(overlay, '/2'), overlay.toClient(at(220, 200)));
    expect([clicks.length, overlay.value]).to.eql([1, triangle]);
  });

  it('stays on the game in a scaled and scrolled page, and becomes a canvas again without its view', async () => {
    const { canvas, overlay } = await flatGame([at(100, 100)]);
    overlay.parentElement.style.cssText = 'transform: translate(40px, 9px) scale(0.5); height: 2000px';
    scrollTo(0, 50);
    await showsColor(offset(canvas, -100, -50), COLORS.handle);
    expectNear(spotOf(overlay, '/0'), offset(canvas, -100, -50), 0.01);
    overlay.view = undefined;
    await overlay.ready;
    expectNear(spotOf(overlay, '/0'), centerOf(viewOf(overlay)));
  });

  it('writes nothing and shows nothing while the view is singular, and goes on after', async () => {
    const game = await flatGame({ a: at(100, 100) });
    const from = spotOf(game.overlay, '/a');
    await mouse.hold(from, offset(from, 20, 0));
    for (const scale of [0, NaN]) {
      game.matrix = new DOMMatrix([scale, 0, 0, scale, 0, 0]);
      await until(() => labelsOf(game.overlay).length === 0);
      await mouse.move(offset(from, 40, scale || 5));
      expect(game.overlay.value.a).to.eql(at(120, 100));
    }
    game.matrix = new DOMMatrix();
    await until(() => labelsOf(game.overlay).length === 1);
    await mouse.move(offset(from, 60, 0));
    await mouse.up();
    expect([game.overlay.value.a, game.overlay.matches(':state(dragging)')]).to.eql([at(160, 100), false]);
  });

  const hidings = {
    hidden: (overlay, on) => (overlay.hidden = on),
    'display: none': (overlay, on) => (overlay.style.display = on ? 'none' : ''),
  };
  for (const [name, hide] of Object.entries(hidings)) {
    it(`shows nothing and takes no press under ${name}, and comes back in place`, async () => {
      const { canvas, overlay } = await flatGame([at(100, 100)]);
      const [spot, clicks] = [spotOf(overlay, '/0'), record(canvas, 'click')];
      await showsColor(spot, COLORS.handle);
      hide(overlay, true);
      expect(await hasColor(spot, COLORS.handle)).to.equal(false);
      await mouse.click(spot);
      expect([clicks.length, overlay.store.selection]).to.eql([1, []]);
      hide(overlay, false);
      await showsColor(spot, COLORS.handle);
      await mouse.drag(spot, offset(spot, 20, 0));
      expect(overlay.value).to.eql([at(120, 100)]);
    });
  }

  it('takes no room in the page, whatever size the page gives it', async () => {
    const { overlay } = await flatGame([at(100, 100)]);
    const { offsetHeight } = overlay.parentElement;
    overlay.style.cssText = 'display: block; height: 2000px; padding: 9px; border: 3px solid';
    expect([overlay.parentElement.offsetHeight, overlay.offsetHeight]).to.eql([offsetHeight, 0]);
  });

  it('leaves the game alone once it is removed', async () => {
    const { canvas, overlay } = await flatGame([at(100, 100)]);
    const [spot, clicks] = [spotOf(overlay, '/0'), record(canvas, 'click')];
    await mouse.move(spot);
    expect(getComputedStyle(canvas).cursor).to.equal('move');
    overlay.remove();
    await mouse.click(spot);
    expect([clicks.length, getComputedStyle(canvas).cursor]).to.eql([1, 'auto']);
  });

  it("follows a view of one's own, and names what that gives wrong", async () => {
    let frame = { matrix: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 30, 40, 0, 1], area: new DOMRect(10, 10, 300, 200) };
    const overlay = await overlayOf({ dimensions: 2, read: () => frame, focus() {} }, [at(50, 20)]);
    await showsColor(at(130, 80), COLORS.handle);
    frame = { matrix: new DOMMatrix() };
    await until(() => part(overlay, 'error'));
    expect(textOf(part(overlay, 'error'))).to.equal('view: read() must give a matrix of 16 numbers and an area.');
  });

  it('names a view that is none', async () => {
    const overlay = await overlayOf(document.body, [at(0, 0)]);
    expect(textOf(part(overlay, 'error'))).to.match(/^view: It must come from pixiView/);
  });
});

describe('handles under perspective', () => {
  /** The camera is at (0, 0, 10) and looks at the origin, where one unit is 32.17 pixels. */
  async function space(value, mark = true) {
    const { PerspectiveCamera } = await import('three');
    const { canvas } = startCanvas2D();
    const camera = new PerspectiveCamera(50, 4 / 3, 0.1, 1000);
    camera.position.z = 10;
    return { camera, canvas, overlay: await overlayOf(threeView(camera, canvas), value, list(marked(mark, {}))) };
  }
  const dragTo = (overlay, to) => mouse.drag(spotOf(overlay, '/0'), overlay.toClient(to));
  const expectAbout = (point, wanted) => {
    for (const axis of ['x', 'y', 'z'])
      expect(point[axis], axis).to.be.closeTo(wanted[axis], wanted[axis] === 0 ? 0 : 0.06);
  };

  it('drag over the ground, or in the plane of their mark, and by any of three arrows and planes', async () => {
    const { camera, overlay } = await space([at(0, 0, 0)]);
    camera.position.set(6, 6, 6);
    camera.lookAt(0, 0, 0);
    const moved = async (work) => {
      await work();
      const [point] = overlay.value;
      overlay.store.undo();
      return point;
    };
    expectAbout(await moved(() => dragTo(overlay, at(2, 0, 1))), at(2, 0, 1));
    for (const way of [at(1, 0, 0), at(0, 1, 0), at(0, 0, 1), at(1, 1, 0), at(0, 1, 1), at(1, 0, 1)]) {
      const isArrow = way.x + way.y + way.z === 1;
      const along = (units) => overlay.toClient(at(way.x * units, way.y * units, way.z * units));
      const reach = isArrow ? 1.7 : 0.9;
      expectAbout(await moved(() => mouse.drag(along(reach), along(reach + 1), { steps: 1 })), way);
    }
    await Object.assign(overlay, { schema: list(marked({ plane: 'yz' }, {})) }).ready;
    expectAbout(await moved(() => dragTo(overlay, at(0, 2, 1))), at(0, 2, 1));
  });

  it('hide a point behind the camera, and give no hold on an axis that is seen end-on', async () => {
    const { overlay } = await space([at(0, 0, 0), at(1, 1, 20), at(0.01, 0, 9.95)], { kind: 'path' });
    expect(labelsOf(overlay)).to.eql(['[0]']);
    await dragTo(overlay, at(-1, 1, 0));
    expectAbout(overlay.value[0], at(-1, 1, 0));
    overlay.store.undo();
    await Object.assign(overlay, { schema: list(marked({ plane: 'xz' }, {})) }).ready;
    await dragTo(overlay, at(1, 1, 0));
    expectAbout(overlay.value[0], at(1, 0, 0));
    expect(overlay.value.slice(1)).to.eql([at(1, 1, 20), at(0.01, 0, 9.95)]);
  });
});

describe('applyTransform25D', () => {
  const space = { origin: at(0, 300), maxZ: 400 };
  const near = { position: at(200, 50, 100), scale: 2, facing: 'left' };
  const far = { position: at(190, 0, 200), scale: 2 };
  /** Each thing reaches 30 pixels ahead of its foot, which is at (200, 200) for the near one and (190, 200) for the far. */
  async function expectPicture(canvas) {
    await showsColor(offset(canvas, -50, 40), [255, 0, 0]);
    await showsColor(offset(canvas, -5, 40), [255, 0, 0]);
    await showsColor(offset(canvas, 40, 40), [0, 0, 255]);
  }

  it('places, flips and sorts pixi objects, where a 2.5D overlay puts their handles', async () => {
    const { PIXI, app, canvas } = await startPixi();
    for (const [thing, color] of [
      [near, 0xff0000],
      [far, 0x0000ff],
    ])
      applyTransform25D(app.stage.addChild(new PIXI.Graphics().rect(0, -10, 30, 10).fill(color)), thing, space);
    await expectPicture(canvas);
    const overlay = await overlayOf(pixiView(app), [near], list({ $ref: 'gizmokit:transform' }));
    await Object.assign(overlay, { projection: '2.5d', space }).ready;
    expectNear(spotOf(overlay, '/0'), offset(canvas, 0, 50), 0.01);
    await mouse.drag(offset(canvas, 0, 100), offset(canvas, 10, 90));
    expect(overlay.value[0].position).to.eql(at(210, 50, 120));
  });

  for (const version of [3, 4]) {
    it(`places, flips and sorts Phaser ${version} objects`, async () => {
      const { scene, canvas } = await startPhaser(version);
      for (const [thing, color] of [
        [near, 0xff0000],
        [far, 0x0000ff],
      ])
        applyTransform25D(scene.add.rectangle(0, 0, 30, 10, color).setOrigin(0, 1), thing, space);
      await expectPicture(canvas);
    });
  }
});
