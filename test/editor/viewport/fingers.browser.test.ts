import { expect } from 'chai';
import { chromiumOnly } from '../../support/browser.js';
import { loseTouches } from '../../core/lose-touches.js';
import { until } from '../../support/page.js';
import { centerOf, mouse, offset, touch } from '../../support/user.js';
import { mountCanvas, pair, spotOf, zoomOf } from '../handles/canvas-harness.js';
import { fighter, mountTimeline, pointAt } from '../timeline/timeline-page.js';

const finger = (id, point) => ({ id, ...point });
const isNear = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1;

chromiumOnly('the DevTools protocol').describe('fingers on a viewport', () => {
  for (const staying of [0, 1]) {
    it(`pan the canvas with finger ${staying + 1} after a pinch, and pinch again with a new one`, async () => {
      const canvas = await mountCanvas();
      const a = spotOf(canvas, '/a');
      await touch.start(offset(a, -50, 0), offset(a, 50, 0));
      const spread = [offset(a, -100, 0), offset(a, 100, 0)];
      await touch.move(...spread);
      await until(() => Math.abs(zoomOf(canvas) - 2) < 1e-6);

      await touch.end(finger(1 - staying, spread[1 - staying]));
      const held = finger(staying, offset(spread[staying], 30, 40));
      await touch.move(held);
      await until(() => isNear(spotOf(canvas, '/a'), offset(a, 30, 40)));
      expect(zoomOf(canvas)).to.be.closeTo(2, 1e-6);

      await touch.start(held, finger(2, offset(held, 0, 100)));
      await touch.move(held, finger(2, offset(held, 0, 50)));
      await until(() => Math.abs(zoomOf(canvas) - 1) < 1e-6);
      await touch.end();
      await until(() => !canvas.matches(':state(panning)'));
      expect([canvas.value, canvas.store.canUndo]).to.eql([pair, false]);
    });
  }

  it('drag on the canvas after a drag whose end was lost, which is taken back', async () => {
    const canvas = await mountCanvas();
    const [a, b] = [spotOf(canvas, '/a'), spotOf(canvas, '/b')];
    await loseTouches(async () => {
      await touch.start(a);
      await touch.move(offset(a, 40, 0));
      await until(() => canvas.value.a.x === 40);
    });
    await touch.start(finger(1, b));
    await touch.move(finger(1, offset(b, 30, 0)));
    await until(() => canvas.value.b.x === 230);
    await touch.end();
    expect([canvas.value.a, zoomOf(canvas)]).to.eql([pair.a, 1]);
  });

  it('leave the canvas to the mouse after a pinch whose end was lost', async () => {
    const canvas = await mountCanvas();
    const a = spotOf(canvas, '/a');
    await loseTouches(() => touch.start(offset(a, -50, 0), offset(a, 50, 0)));
    await mouse.drag(a, offset(a, 20, 0));
    expect(canvas.value.a.x).to.equal(20);
  });

  it('zoom the timeline about their middle, and the one that stays scrolls it', async () => {
    const timeline = await mountTimeline();
    const markerX = () => centerOf(timeline.shadowRoot.querySelector('#event-0')).x;
    const at = (progress) => pointAt(timeline, progress);
    // The first event is at progress 0.1.
    await touch.start(at(0.1), at(0.2));
    await touch.move(at(0.05), at(0.25));
    await until(() => Math.abs(markerX() - at(0.05).x) < 1.5);
    await touch.end(finger(0, at(0.05)));
    await touch.move(finger(1, at(0.35)));
    await until(() => Math.abs(markerX() - at(0.15).x) < 1.5);
    await touch.end();
    expect([timeline.value, timeline.animator.progress]).to.eql([fighter(), 0]);
  });
});
