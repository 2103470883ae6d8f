import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/anchor.js';
import '../../../components/elements/hud.js';
import { findAll, mount, part, record, until } from '../../support/page.js';
import { frameAskersOver, holdTime } from '../../support/time.js';
import { BLUE, boxOf, expectClose, frameDrawn, GREEN, middleOf, RED, screenshotOf } from './boxes.js';

const STYLE = `position: absolute; left: 0; top: 0; width: 400px; height: 200px; background: #000; --gz-color-hud-outline: #000;
  --gz-color-damage: #f00; --gz-color-critical: #00f; --gz-color-heal: #0f0; --gz-hud-font-size: 9px`;

/** A HUD at scale 2, with an anchor whose content is 20 by 10. */
async function start(point, offscreen?) {
  const hud = await mount(
    html`<gz-hud width="200" height="100" style=${STYLE}>
      <gz-anchor .point=${point} .offscreen=${offscreen}><div style="width: 20px; height: 10px"></div></gz-anchor>
    </gz-hud>`,
  );
  await frameDrawn();
  const [anchor] = hud.children;
  const isSeen = () => anchor.children[0].checkVisibility({ visibilityProperty: true });
  return { hud, anchor, isSeen, box: () => boxOf(anchor.children[0]) };
}

describe('<gz-anchor>', () => {
  it('keeps the middle of its bottom edge on a point that moves, and hides outside the picture', async () => {
    const point = { x: 50, y: 40 };
    const { anchor, box, isSeen } = await start(point);
    expect([box(), isSeen()]).to.eql([[80, 60, 40, 20], true]);
    point.x = 201;
    await frameDrawn();
    expect(isSeen()).to.equal(false);
    point.x = 150;
    await frameDrawn();
    expect([box(), isSeen()]).to.eql([[280, 60, 40, 20], true]);
    await Object.assign(anchor, { point: undefined }).ready;
    expect(isSeen()).to.equal(false);
    await until(async () => (await frameAskersOver(3)).length === 0, 'the HUD came to rest');
  });

  it('stays at the edge with an arrow towards its point', async () => {
    const point = { x: 900, y: 50 };
    const { anchor, box, isSeen } = await start(point, 'clamp');
    const arrow = part(anchor, 'arrow');
    expect([isSeen(), middleOf(box())[1]]).to.eql([true, 100]);
    expect(middleOf(boxOf(arrow))[0]).to.be.within(box()[0] + 40, 400);
    Object.assign(point, { x: 100, y: -70 });
    await frameDrawn();
    expect(middleOf(boxOf(arrow))[1]).to.be.within(0, box()[1]);
    point.y = 70;
    await frameDrawn();
    expect([box(), arrow.checkVisibility()]).to.eql([[180, 120, 40, 20], false]);
  });

  it('takes 2.5D points with a space', async () => {
    const { hud, box } = await start({ x: 3, y: 1, z: 4 });
    hud.setAttribute('space', '{ "origin": { "x": 20, "y": 90 }, "pixelsPerUnit": 10 }');
    await hud.ready;
    // 20 + 3 * 10 across, and 90 - (1 + 4 / 2) * 10 down.
    expect(box()).to.eql([80, 100, 40, 20]);
  });

  it('stays put at a point that is no number, and says so once', async () => {
    const point = { x: 50, y: 40 };
    const { anchor, box } = await start(point);
    const errors = record(anchor, 'gz-error');
    point.x = NaN;
    await frameDrawn().then(frameDrawn);
    expect(middleOf(box())[0]).to.be.closeTo(100, 1);
    point.x = 60;
    await frameDrawn();
    const message = 'point: (NaN, 40, 0) is not a point. Give an object whose x and y are numbers.';
    expect([errors.map((error) => error.message), box()]).to.eql([[message], [100, 60, 40, 20]]);
  });
});

describe('hud.float', () => {
  async function floating() {
    const { hud } = await start();
    const time = holdTime();
    const after = async (seconds) => {
      time.step(seconds);
      await time.until(() => true);
      return screenshotOf([0, 0, 400, 200]);
    };
    return { hud, after };
  }

  it('rises from where the point was, and is gone after a second, having added no element', async () => {
    const { hud, after } = await floating();
    const [elements, point] = [findAll(hud, '*').length, { x: 60, y: 80 }];
    hud.float(88, point);
    point.x = 0;
    const [born, later] = [middleOf((await after(0))(RED)), middleOf((await after(0.5))(RED))];
    expectClose([born[0], later[0]], [120, 120], 1.5);
    expect(born[1]).to.be.within(135, 160);
    expect(later[1]).to.be.below(born[1] - 25);
    expect([(await after(0.5))(RED), findAll(hud, '*').length]).to.eql([undefined, elements]);
    expect(await frameAskersOver(2)).to.eql([]);
  });

  it('fans out at one spot, each kind in its own colour', async () => {
    const { hud, after } = await floating();
    for (const kind of ['damage', 'critical', 'heal']) hud.float('888', { x: 100, y: 80 }, { kind });
    await after(0);
    const boxes = [RED, BLUE, GREEN].map(await after(0.4)).sort(([a], [b]) => a - b);
    expect(boxes[0][0] + boxes[0][2]).to.be.at.most(boxes[1][0]);
    expect(boxes[1][0] + boxes[1][2]).to.be.at.most(boxes[2][0]);
  });

  it('reports a bad call, and does not throw into the game', async () => {
    const { hud } = await start();
    const errors = record(hud, 'gz-error');
    hud.float(5);
    hud.float(5, { x: 1, y: 1 }, { kind: 'crit' });
    hud.float('x'.repeat(65), { x: 1, y: 1 });
    expect(errors.map(({ message }) => message)).to.eql([
      'float(): (undefined, undefined, 0) is not a point. Give an object whose x and y are numbers.',
      'float(): "crit" is not known. Use damage or critical or heal.',
      'float(): The text has more than 64 characters. Show it in a toast.',
    ]);
  });
});
