// One visit to each tool, with real input and a look at the screen. `npm run test:webkit` makes it in WebKit.
import { expect } from 'chai';
import '../../components/index.js';
import { GOLD, spot } from '../game/currency/pixels.js';
import { holdCoins } from '../game/currency/shop.js';
import { catchDownloads } from '../support/files.js';
import { control, find, findAll, part, record, settled, textOf, until } from '../support/page.js';
import { mountStreet, STREET_URL } from '../support/street.js';
import { centerOf, keyboard, mouse, offset, pictureOf } from '../support/user.js';

const AMBER = (r, g, b) => r > 230 && g > 180 && g < 220 && b < 120;

const handleAt = (canvas, path) => canvas.toClient(canvas.handles.find((each) => each.path === path).position);
const differences = (before, after) => before.filter((color, at) => color !== after[at]).length;

/** Waits until an element looks other than it did, in many pixels. */
const repaints = (element, before) => until(async () => differences(before, await pictureOf(element)) > 500);

describe('on a page with all five tools, a user', () => {
  let page, the, store, errors;
  beforeEach(async () => {
    errors = record(document, 'gz-error');
    ({ page, the, store } = await mountStreet());
  });
  afterEach(() => expect(errors.map(({ message }) => message)).to.eql([]));

  it('drags a patrol point, sees it there, undoes and redoes that, and saves one changed line', async () => {
    const canvas = the('vector-canvas');
    const from = handleAt(canvas, '/guard/patrol/1');
    const to = offset(from, -60, 0);
    const pixelsPerUnit = canvas.toClient({ x: 1, y: 0, z: 0 }).x - canvas.toClient({ x: 0, y: 0, z: 0 }).x;
    await mouse.drag(from, to);
    const { x, y, z } = store.get('/guard/patrol/1');
    expect([y, z]).to.eql([0, 300]);
    expect(x).to.be.closeTo(640 - 60 / pixelsPerUnit, 1);
    await mouse.move({ x: 5, y: 5 });
    await until(async () => (await spot(AMBER, to, 8)).count > 10, 'the selected handle is drawn');

    await keyboard.press('Control+z');
    expect(store.get('/guard/patrol/1/x')).to.equal(640);
    await mouse.click(control(the('toolbar'), 'Redo'));
    const downloads = catchDownloads();
    await keyboard.press('Control+s');
    await until(() => downloads.length > 0);
    const original = await (await fetch(STREET_URL)).text();
    expect(downloads[0].text).to.equal(original.replace('"x": 640', `"x": ${x}`));
  });

  it('lifts the hero, types a sum for his depth, and reads where he is drawn', async () => {
    const hero = handleAt(the('vector-canvas'), '/hero');
    await mouse.drag(hero, offset(hero, 0, -20));
    const { x, y, z } = store.get('/hero/position');
    expect([x, y > 100, z]).to.eql([250, true, 140]);

    const [, height, depth] = findAll(find(the('transform-inspector'), 'gz-vector-field'), 'input');
    await keyboard.fill(height, '50');
    await keyboard.fill(depth, '100*2');
    await settled(page);
    expect(store.get('/hero/position')).to.eql({ x: 250, y: 50, z: 200 });
    // 496 less 50 for the height, and less half of the depth.
    expect(textOf(part(the('transform-inspector'), 'readout-screen'))).to.match(/250\D+346/);
  });

  it('pans and zooms the camera in its preview, and picks another area from a dropdown', async () => {
    const editor = the('camera-profile-editor');
    const preview = part(editor, 'preview');
    await mouse.move(preview);
    const before = await pictureOf(preview);
    await mouse.drag(preview, offset(preview, 80, 30));
    await until(() => !editor.rig.active);
    expect([editor.rig.pose.x, editor.rig.pose.y].map(Math.round)).to.eql([-80, -30]);
    await repaints(preview, before);
    await mouse.wheel(preview, -100);
    await until(() => editor.rig.pose.zoom > 1.05);

    await mouse.click(find(editor, 'button[aria-label=Area]'));
    await keyboard.type('circle');
    await keyboard.press('Enter');
    expect(store.get('/camera/area/type')).to.equal('circle');
  });

  it('moves a hit to the next frame, scrubs, and plays the attack until the hit fires', async () => {
    const timeline = the('event-timeline');
    const view = part(the('animation-preview'), 'view');
    await mouse.move(view);
    const before = await pictureOf(view);
    await mouse.click(part(timeline, 'ruler'));
    expect(timeline.animator.progress).to.be.within(0.3, 0.7);
    await mouse.move(view);
    await repaints(view, before);

    await mouse.click(find(timeline, '[part~=marker][aria-label^=hit]'));
    await keyboard.press('ArrowRight');
    expect(store.get('/animator/states/3/events/2/frame')).to.equal(4);
    const hits = [];
    timeline.animator.on('hit', ({ payload }) => hits.push(payload.value));
    timeline.animator.seek(0);
    await mouse.click(part(timeline, 'play'));
    await until(() => hits.length > 0);
    expect(hits[0]).to.equal(12);
  });

  it('buys gold, and watches coins fly into its counter', async () => {
    const gold = page.querySelector('[currency=gold]');
    const arrivals = record(gold, 'gz-coin-arrive');
    const button = centerOf(the('buy-button'));
    const sky = { x: button.x + 60, y: button.y - 70 };
    const before = (await spot(GOLD, sky, 50)).count;
    const time = holdCoins();
    await mouse.click(button);
    expect([gold.value, gold.shown]).to.eql([620, 120]);
    await time.launched();
    time.step(0.3);
    expect((await spot(GOLD, sky, 50)).count, 'coins in the air').to.be.above(before + 200);
    time.step(3);
    await gold.ready;
    expect(textOf(part(gold, 'value'))).to.equal('620');
    expect(arrivals.reduce((sum, { amount }) => sum + amount, 0)).to.equal(500);
    expect(page.querySelector('[currency=gems]').shown).to.equal(20);
  });
});
