import { expect } from 'chai';
import '../../../components/elements/anchor.js';
import '../../../components/elements/camera.js';
import '../../../components/elements/hud.js';
import '../../../components/elements/input.js';
import '../../../components/elements/meter.js';
import { canvasView } from '../../../components/game/engines/index.js';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, mount, part, record, textOf, until } from '../../support/page.js';
import { centerOf, colorAt, devTools, mouse } from '../../support/user.js';
import { boxOf, edgesOf, expectClose, frameDrawn, GREEN, RED, screenshotOf } from './boxes.js';

/** A red canvas of 200 by 100 under a HUD, in a box at the page's corner. */
async function game({ canvas: style = '', hud: attributes = '', content = '', box = '' } = {}) {
  const page = await mount(`<div style="position: absolute; left: 0; top: 0; ${box}">
    <canvas id="game" width="200" height="100" style="display: block; ${style}"></canvas>
    <gz-hud over="game" ${attributes}>${content}</gz-hud></div>`);
  const [canvas, hud] = page.children;
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 200, 100);
  await frameDrawn();
  return { page, canvas, hud, layer: () => boxOf(part(hud, 'base')) };
}

const square = (slot, color = '#0f0') =>
  `<div slot="${slot}" style="width: 16px; height: 16px; background: ${color}"></div>`;

describe('<gz-hud>', () => {
  it('scales a design of 256 by 224 three times over a picture of 1024 by 672, and reaches its edges', async () => {
    const content = square('top-left') + square('bottom-right');
    const { hud, layer } = await game({
      canvas: 'width: 1024px; height: 672px',
      hud: 'width="256" height="224"',
      content,
    });
    expectClose(layer(), [0, 0, 1024, 672], 0.1);
    expect(boxOf(hud.children[0])).to.eql([48, 48, 48, 48]);
    expectClose(boxOf(hud.children[1]), [928, 576, 48, 48], 0.1);
    expect(getComputedStyle(hud.children[0]).getPropertyValue('--gz-hud-scale')).to.equal('3');
    await Object.assign(hud, { width: 400 }).ready;
    expect(boxOf(hud.children[0])[2]).to.be.closeTo(16 * 2.56, 0.01);
    await Object.assign(hud, { scaling: 'integer' }).ready;
    expect(boxOf(hud.children[0])[2]).to.equal(32);
  });

  it('puts its nine slots at the margin, on the same sides in a right-to-left page', async () => {
    const slots = 'top-left top top-right left center right bottom-left bottom bottom-right'.split(' ');
    const content = slots.map((slot) => square(slot)).join('');
    const { hud } = await game({ hud: 'style="--gz-hud-margin: 4px"', content });
    for (const dir of ['ltr', 'rtl']) {
      hud.parentElement.dir = dir;
      await frameDrawn();
      const corners = [...hud.children].flatMap((child) => boxOf(child).slice(0, 2));
      expectClose(
        corners,
        [4, 42, 80].flatMap((y) => [4, y, 92, y, 180, y]),
      );
    }
  });

  it('lies on what the browser paints, under every `object-fit`', async () => {
    const { canvas, layer } = await game({ canvas: 'border: 3px solid #000; padding: 5px 9px; margin: 11px' });
    for (const fit of [
      ['fill', '', 300, 280],
      ['contain', '', 300, 280],
      ['contain', 'right 10px top 0', 420, 150],
      ['cover', '', 300, 280],
      ['none', '20% 30px', 300, 280],
      ['scale-down', '', 300, 280],
    ]) {
      const [objectFit, objectPosition, width, height] = fit;
      Object.assign(canvas.style, { objectFit, objectPosition, width: `${width}px`, height: `${height}px` });
      await frameDrawn();
      expectClose(layer(), (await screenshotOf([0, 0, 500, 340]))(RED), 1);
    }
  });

  it('keeps an anchor on its point in a picture that `object-position` has moved', async () => {
    const style = 'width: 400px; height: 300px; object-fit: contain; object-position: top';
    const { canvas, hud } = await game({ canvas: style, content: `<gz-anchor>${square('')}</gz-anchor>` });
    hud.children[0].point = { x: 50, y: 40 };
    hud.view = canvasView(canvas, () => new DOMMatrix());
    await frameDrawn();
    expectClose(boxOf(hud.children[0]), [92, 64, 16, 16]);
  });

  for (const box of ['scale: 1.7; transform-origin: 0 0', 'zoom: 1.5', 'rotate: 90deg; margin: 80px 0']) {
    it(`follows its game under ${box}`, async () => {
      const { canvas, layer } = await game({ box, hud: 'width="100" height="50"' });
      expectClose(layer(), boxOf(canvas));
      Object.assign(canvas.style, { width: '251.3px', marginLeft: '17.4px' });
      await frameDrawn();
      expectClose(edgesOf(layer()), edgesOf(boxOf(canvas)), 1);
    });
  }

  it('scrolls with its game in a box, is cut by that box, and does not lengthen the page', async () => {
    const { page, canvas, hud, layer } = await game({ canvas: 'margin: 3000px 0', content: square('top-left') });
    const scroller = await mount('<div style="height: 150px; margin-top: 60px; overflow: auto"></div>');
    scroller.append(canvas);
    await frameDrawn();
    expect(document.documentElement.scrollHeight).to.be.at.most(innerHeight);
    scroller.scrollTop = 2990;
    await frameDrawn();
    expectClose(layer(), boxOf(canvas));
    expect(await colorAt(hud.children[0])).to.eql(GREEN);
    scroller.scrollTop = 3040;
    await frameDrawn();
    expectClose(layer(), boxOf(canvas));
    expect([page.offsetHeight, await colorAt(hud.children[0])]).to.eql([0, [255, 255, 255]]);
  });

  it('hides with its game, and takes the canvas in a box that `over` names', async () => {
    const { page, canvas, hud, layer } = await game({ box: 'padding: 30px', content: square('top') });
    await Object.assign(hud, { over: page }).ready;
    expectClose(layer(), [30, 30, 200, 100]);
    canvas.style.display = 'none';
    await frameDrawn();
    expect(hud.children[0].checkVisibility()).to.equal(false);
  });

  it('fills its own box without `over`, and lets a fixed child cover the layer', async () => {
    const { hud, layer } = await game({ hud: 'width="100"', content: '<p style="position: fixed; inset: 0"></p>' });
    hud.removeAttribute('over');
    hud.style = 'width: 300px; height: 120px';
    await frameDrawn();
    expectClose(layer(), [0, 100, 300, 120]);
    expectClose(boxOf(hud.children[0]), layer());
    hud.style.width = '400px';
    await frameDrawn();
    expect([hud.children[0].offsetWidth, layer()[2]]).to.eql([100, 400]);
  });

  chromiumOnly('the DevTools protocol').it("keeps from a phone's notch only what the bars do not keep", async () => {
    const insets = { left: 44 };
    await devTools('Emulation.setSafeAreaInsetsOverride', { insets });
    afterTest(() => devTools('Emulation.setSafeAreaInsetsOverride', { insets: {} }));
    const { canvas, hud } = await game({ hud: 'width="100" style="--gz-hud-margin: 2px"', content: square('left') });
    for (const [bar, left] of [
      [0, 48],
      [30, 48],
      [60, 64],
    ]) {
      canvas.style.marginLeft = `${bar}px`;
      await frameDrawn();
      expectClose(boxOf(hud.children[0]), [left]);
    }
  });

  chromiumOnly('the DevTools protocol').it('stays over a canvas that goes fullscreen without it', async () => {
    const { canvas, hud, layer } = await game({ content: square('center') });
    canvas.onclick = () => canvas.requestFullscreen();
    afterTest(() => document.fullscreenElement && document.exitFullscreen());
    await mouse.click(canvas);
    await until(() => document.fullscreenElement && Math.abs(layer()[2] - innerWidth) < 1);
    expectClose(layer(), [0, (innerHeight - innerWidth / 2) / 2, innerWidth, innerWidth / 2]);
    expect(await colorAt(hud.children[0])).to.eql(GREEN);
    await document.exitFullscreen();
    await until(() => layer().join() === '0,0,200,100');
  });

  it('gives the game a press on a meter or on text, and keeps one on a control, however deep', async () => {
    const page =
      await mount(`<gz-input><gz-camera><canvas id="game" width="500" height="200"></canvas><gz-hud over="game">
      <div slot="top-left"><gz-meter value="5"></gz-meter><p>Wave 3</p><div><button>Pause</button></div><b role="button">Map</b></div>
    </gz-hud></gz-camera></gz-input>`);
    await Object.assign(page, { value: { actions: { fire: { type: 'button', bindings: ['mouse:left'] } } } }).ready;
    const [heard, clicks] = [record(window, 'pointerdown', 'mousedown'), record(document, 'click')];
    const reached = async (selector) => {
      await mouse.click(centerOf(page.querySelector(selector)));
      page.inputMap.advance(0.1);
      return [
        heard.splice(0).map(({ target }) => target.localName),
        clicks.pop().target.localName,
        page.inputMap.pressed('fire'),
      ];
    };
    for (const passive of ['gz-meter', 'p'])
      expect(await reached(passive)).to.eql([['canvas', 'canvas'], 'canvas', true]);
    for (const control of ['button', 'b']) expect(await reached(control)).to.eql([[], control, false]);
    const sheets = document.adoptedStyleSheets.length;
    page.remove();
    expect(document.adoptedStyleSheets.length).to.equal(sheets - 1);
  });

  it('says once that `over` names nothing, and recovers when the canvas comes', async () => {
    const errors = record(document, 'gz-error');
    const hud = await mount('<gz-hud over="late"></gz-hud>');
    const message = 'over: No element has the id "late". Correct the id, or add that element.';
    expect(textOf(part(hud, 'error'))).to.equal(message);
    const canvas = await mount('<canvas id="late"></canvas>');
    await frameDrawn();
    expectClose(boxOf(part(hud, 'base')), boxOf(canvas));
    expect([errors.map((error) => error.message), part(hud, 'error')]).to.eql([[message], undefined]);
  });

  it('keeps its last good settings, and names the remedy for each bad one', async () => {
    const { hud } = await game({ hud: 'width="100"', content: square('top') });
    await Object.assign(hud, { width: '100px', scaling: 'pixel', space: '{x}', view: {} }).ready;
    expect(part(hud, 'error').textContent.split('\n')).to.eql([
      'width: "100px" cannot be used. Give a number above 0.',
      'scaling: "pixel" is not known. Use fit or integer.',
      'space: It is not JSON. Put the names in double quotes.',
      'view: It must come from pixiView, phaserView, threeView or canvasView in gizmokit/adapters.',
    ]);
    expect(boxOf(hud.children[0])[2]).to.equal(32);
  });
});
