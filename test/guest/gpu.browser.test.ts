import { expect } from 'chai';
import { startGame } from './host.js';
import '../../components/index.js';
import { GOLD, spot } from '../game/currency/pixels.js';
import { coinCanvas } from '../game/currency/shop.js';
import { chromiumOnly } from '../support/browser.js';
import { findAll, mount, nextEvent, nextFrame, part, until } from '../support/page.js';
import { STREET_URL, useLargeViewport } from '../support/street.js';
import { pictureOf } from '../support/user.js';

const BOX = 'style="width: 150px; height: 180px; min-height: 0; overflow: hidden"';
const VIEWS = [
  `<gz-vector-canvas path="/guard" ${BOX}></gz-vector-canvas>`,
  `<gz-animation-preview path="/animator" no-controls ${BOX}></gz-animation-preview>`,
];
const COUNTER = '<gz-currency-counter style="position: fixed; left: 900px; top: 940px"></gz-currency-counter>';
const SKY = { x: 300, y: 950 };

const canvasOf = (view) => findAll(view, 'canvas')[0];

/** Sends enough coins to need WebGL, and more if those have landed, until a screenshot shows them. Returns their canvas. */
function seeCoinsFly(counter) {
  counter.effect = { count: 201, delay: 3, gravity: 0, text: false };
  return until(async () => {
    if (counter.shown === counter.value) counter.collect(201, SKY);
    return (await spot(GOLD, SKY, 45)).count > 100 && coinCanvas();
  }, 'coins are drawn');
}

/** A game, that many views of one document, and a counter whose coins have been seen. */
async function openViews(count) {
  await useLargeViewport();
  const game = await startGame();
  const views = Array.from({ length: count }, (_, index) => VIEWS[index % VIEWS.length]).join('');
  const page = await mount(
    `<gz-document src="${STREET_URL}" style="display: flex; flex-wrap: wrap">${views}</gz-document>${COUNTER}`,
  );
  const counter = page.nextElementSibling;
  return { game, views: [...page.children], counter, coins: await seeCoinsFly(counter) };
}

chromiumOnly('WebGL').describe('beside a running pixi.js game', () => {
  it('forty views and the coins all draw, with four WebGL contexts, and the game keeps its own', async () => {
    const { game, views } = await openViews(40);
    expect(game.newContexts()).to.have.length(4);
    expect(game.app.renderer.gl.isContextLost()).to.equal(false);
    await game.stillDraws();

    const onCanvas2d = views.filter((view) => canvasOf(view).getContext('2d'));
    const isDrawn = (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    expect(onCanvas2d.map(canvasOf).filter(isDrawn)).to.have.length(37);
    for (const view of views.filter((each) => !onCanvas2d.includes(each))) {
      const drawn = await pictureOf(view);
      canvasOf(view).style.opacity = '0';
      expect(await pictureOf(view)).to.not.eql(drawn);
      canvasOf(view).style.opacity = '';
    }
  });

  it('views and coins that lose their contexts come back as they were', async () => {
    const { game, views, counter, coins } = await openViews(3);
    const pictures = () => Promise.all(views.map(async (view) => String(await pictureOf(part(view, 'base')))));
    const before = await pictures();
    const canvases = [...views.map(canvasOf), coins];
    const switches = canvases.flatMap((each) => each.getContext('webgl2')?.getExtension('WEBGL_lose_context') ?? []);
    expect(switches).to.have.length(4);

    const lost = canvases.map((canvas) => nextEvent(canvas, 'webglcontextlost'));
    for (const each of switches) each.loseContext();
    await Promise.all(lost);
    await nextFrame();
    expect((await pictures()).filter((picture, index) => picture === before[index])).to.have.length(0);

    for (const each of switches) each.restoreContext();
    await until(async () => String(await pictures()) === String(before), 'the views are drawn again');
    await seeCoinsFly(counter);
    await game.stillDraws();
  });
});
