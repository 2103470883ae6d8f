import { expect } from 'chai';
import '../../../components/elements/vector-canvas.js';
import { attachCameraInput, canvasView } from '../../../components/game/engines/index.js';
import { CameraRig } from '../../../components/runtime.js';
import { afterTest, mount, nextFrame } from '../../support/page.js';
import { colorAt, mouse } from '../../support/user.js';

const BOX = 'position: fixed; left: 100px; top: 100px; width: 200px; height: 100px;';

/**
 * The canvas has 400 by 200 pixels, in a box of half that size whose middle is at (200, 150). Each case gives the style
 * of that box and of the canvas, where the canvas's pixel (80, 40) is shown, and where (120, 40) is.
 */
const cases = {
  'turned a quarter': ['', 'transform: rotate(90deg)', [230, 90], [230, 110]],
  'in a parent that is turned about its corner': ['rotate: 90deg; transform-origin: 0 0', '', [80, 140], [80, 160]],
  'mirrored by scale': ['', 'scale: -1 1', [260, 120], [240, 120]],
  'flipped about an axis': ['rotate: x 180deg', '', [140, 180], [160, 180]],
  'mirrored in a turned parent': ['transform: rotate(90deg)', 'scale: -1 1', [230, 210], [230, 190]],
  // The cosine is 0.8, and the sine 0.6.
  'turned askew': ['', 'rotate: 36.8699deg', [170, 90], [186, 102]],
  zoomed: ['zoom: 2', '', [280, 240], [320, 240]],
  'zoomed and turned': ['zoom: 2', 'rotate: 180deg', [520, 360], [480, 360]],
};

for (const [name, [boxStyle, canvasStyle, ...points]] of Object.entries(cases)) {
  const [from, to] = points.map(([x, y]) => ({ x, y }));

  describe(`a game's canvas that is ${name}`, () => {
    let canvas;
    beforeEach(async () => {
      const markup = `<canvas width="400" height="200" style="display: block; width: 100%; ${canvasStyle}"></canvas>`;
      canvas = (await mount(`<div style="${BOX} ${boxStyle}">${markup}</div>`)).firstElementChild;
    });

    it('has its handle on what the game draws, and the handle follows the pointer', async () => {
      Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(74, 34, 12, 12);
      expect(await colorAt(from)).to.eql([255, 0, 0]);
      const overlay = await mount('<gz-vector-canvas></gz-vector-canvas>');
      const view = canvasView(canvas, () => new DOMMatrix());
      await Object.assign(overlay, { view, value: { thing: { x: 80, y: 40 } } }).ready;
      await nextFrame();
      const shown = overlay.toClient({ x: 80, y: 40 });
      expect(Math.hypot(shown.x - from.x, shown.y - from.y)).to.be.below(0.5);
      await mouse.drag(from, to);
      expect(overlay.value.thing).to.eql({ x: 120, y: 40 });
    });

    it('pans its camera with the pointer', async () => {
      const profile = { units: [{ input: { type: 'drag' }, action: { type: 'move' } }] };
      const rig = new CameraRig({ profile, viewport: { width: 400, height: 200 } });
      afterTest(attachCameraInput(canvas, rig));
      await mouse.drag(from, to);
      expect(Math.hypot(rig.pose.x + 40, rig.pose.y)).to.be.below(0.1);
    });
  });
}

it('a canvas in a modal dialog is not turned with what holds the dialog', async () => {
  const markup = `<dialog style="${BOX} margin: 0; padding: 0; border: 0"><canvas width="200" height="100"></canvas></dialog>`;
  const dialog = (await mount(`<div style="rotate: 90deg">${markup}</div>`)).firstElementChild;
  dialog.showModal();
  const { matrix } = canvasView(dialog.firstElementChild, () => new DOMMatrix()).read();
  expect([0, 1, 4, 5, 12, 13].map((index) => matrix[index] + 0)).to.eql([1, 0, 0, 1, 100, 100]);
});
