import { expect } from 'chai';
import { html } from 'lit';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, mount, record, until } from '../../support/page.js';
import { devTools, keyboard, mouse, offset, touch } from '../../support/user.js';
import { mountCanvas, pair, spotOf, zoomOf } from './canvas-harness.js';
import { at, gunner, gunSchema, marked, object, rectSchema, vec2 } from './fixtures.js';

describe('a pointer on the vector canvas', () => {
  it('drags a muzzle from (110, 45) to (130, 45), which stores (30, -5) in one undo step', async () => {
    const canvas = await mountCanvas(gunner, gunSchema);
    expect(canvas.handles).to.eql([
      { path: '/position', label: 'Position', position: at(100, 50, 0) },
      { path: '/muzzle', label: 'Gun', position: at(110, 45, 0) },
    ]);
    const events = record(canvas, 'input', 'change');
    await mouse.drag(canvas.toClient(at(110, 45)), canvas.toClient(at(130, 45)));
    expect(canvas.value.muzzle).to.eql(at(30, -5));
    expect(events.map(({ type }) => type).join()).to.match(/^(input,)+change$/);
    await keyboard.press('Control+z');
    expect([canvas.value, canvas.store.canUndo]).to.eql([gunner, false]);
  });

  it('carries a local handle along with its origin, and leaves its value alone', async () => {
    const canvas = await mountCanvas({ ...gunner, muzzle: at(200, 100) }, gunSchema);
    await mouse.drag(spotOf(canvas, '/position'), offset(spotOf(canvas, '/position'), -30, 10));
    expect(canvas.value).to.eql({ position: at(70, 60), muzzle: at(200, 100) });
    expect(canvas.handles[1].position).to.eql(at(270, 160, 0));
  });

  it('selects with a press and no edit, and deselects on the background', async () => {
    const canvas = await mountCanvas();
    await mouse.click(offset(spotOf(canvas, '/b'), 3, 3));
    expect([canvas.store.selection, canvas.store.canUndo]).to.eql([['/b'], false]);
    await mouse.click(offset(spotOf(canvas, '/b'), -60, -60));
    expect(canvas.store.selection).to.eql([]);
  });

  it('moves one axis by an arrow, and both by the square', async () => {
    const canvas = await mountCanvas();
    await mouse.click(spotOf(canvas, '/a'));
    await mouse.drag(offset(spotOf(canvas, '/a'), 0, 66), offset(spotOf(canvas, '/a'), 30, 86));
    expect(canvas.value.a).to.eql(at(0, 20));
    await mouse.drag(offset(spotOf(canvas, '/a'), 16, 16), offset(spotOf(canvas, '/a'), 26, 11));
    expect(canvas.value.a).to.eql(at(10, 15));
  });

  it('goes back on Escape, and when the data is replaced', async () => {
    const canvas = await mountCanvas();
    await mouse.hold(spotOf(canvas, '/a'), offset(spotOf(canvas, '/a'), 40, 0));
    expect([canvas.value.a.x, canvas.matches(':state(dragging)')]).to.eql([40, true]);
    await keyboard.press('Escape');
    await mouse.up();
    expect([canvas.value, canvas.store.canUndo, canvas.matches(':state(dragging)')]).to.eql([pair, false, false]);

    await mouse.hold(spotOf(canvas, '/a'), offset(spotOf(canvas, '/a'), 40, 0));
    canvas.value = { a: at(7, 7) };
    await mouse.move(offset(canvas, 9, 9));
    await mouse.up();
    expect([canvas.value, canvas.store.canUndo]).to.eql([{ a: at(7, 7) }, false]);
  });

  it('selects a read-only handle but does not move it', async () => {
    const canvas = await mountCanvas(pair, marked(true, object({ a: { ...vec2, readOnly: true } })));
    await mouse.drag(spotOf(canvas, '/a'), offset(spotOf(canvas, '/a'), 40, 0));
    expect([canvas.value, canvas.store.selection]).to.eql([pair, ['/a']]);
  });

  it('resizes a rectangle that is the root of its branch', async () => {
    const page = await mount(
      html`<gz-document .value=${{ area: {} }} .schema=${object({ area: rectSchema })}>
        <gz-vector-canvas path="/area"></gz-vector-canvas>
      </gz-document>`,
    );
    const canvas = page.firstElementChild;
    await mouse.drag(canvas.toClient(at(-100, 50)), canvas.toClient(at(-120, 60)));
    expect(page.value.area).to.eql({ center: at(-10, 5), size: at(220, 110) });
  });

  it('follows the pointer under a scaled ancestor', async () => {
    const canvas = await mountCanvas();
    canvas.parentElement.style.scale = '0.5';
    await mouse.drag(spotOf(canvas, '/b'), offset(spotOf(canvas, '/b'), 20, -10));
    expect(canvas.value.b).to.eql(at(240, 100));
  });

  it('pans with the middle button or with Space, even from a handle', async () => {
    const canvas = await mountCanvas();
    const start = spotOf(canvas, '/a');
    await mouse.drag(start, offset(start, 30, 20), { button: 'middle' });
    await keyboard.down(' ');
    await mouse.drag(offset(start, 30, 20), offset(start, 40, 50));
    await keyboard.up(' ');
    expect([spotOf(canvas, '/a'), canvas.value]).to.eql([offset(start, 40, 50), pair]);
  });

  it('drags again after the canvas was moved on the page while Space was down', async () => {
    const canvas = await mountCanvas();
    await mouse.click(spotOf(canvas, '/a'));
    await keyboard.down(' ');
    canvas.parentElement.append(canvas);
    await keyboard.up(' ');
    await canvas.ready;
    await mouse.drag(spotOf(canvas, '/b'), offset(spotOf(canvas, '/b'), 20, 0));
    expect(canvas.value.b).to.eql(at(220, 120));
  });

  it('scrolls the page with the wheel until it has the focus, and then zooms about the pointer', async () => {
    const canvas = await mountCanvas();
    canvas.parentElement.style.height = '3000px';
    await mouse.wheel(spotOf(canvas, '/b'), 50);
    await until(() => scrollY === 50);
    expect(zoomOf(canvas)).to.equal(1);
    const spot = spotOf(canvas, '/b');
    await mouse.click(spot);
    await mouse.wheel(spot, -200);
    await until(() => zoomOf(canvas) > 1.4);
    expect(spotOf(canvas, '/b').x).to.be.closeTo(spot.x, 0.5);
    expect(spotOf(canvas, '/b').y).to.be.closeTo(spot.y, 0.5);
    expect(scrollY).to.equal(50);
  });

  chromiumOnly('the DevTools protocol').it(
    'takes a finger from further away, goes back when it is cancelled, and pans on the background',
    async () => {
      const canvas = await mountCanvas();
      await devTools('Emulation.setTouchEmulationEnabled', { enabled: true });
      afterTest(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));
      const swipe = async (from, x, y, finish = touch.end) => {
        await touch.start(from);
        await touch.move(offset(from, x / 2, y / 2));
        await touch.move(offset(from, x, y));
        await finish();
      };
      await swipe(offset(spotOf(canvas, '/b'), -15, 0), 40, 40);
      await until(() => canvas.store.canUndo);
      expect(canvas.value.b).to.eql(at(240, 160));
      const inputs = record(canvas, 'input');
      await swipe(spotOf(canvas, '/a'), 60, 0, touch.cancel);
      await until(() => inputs.length > 1 && canvas.value.a.x === 0);
      const start = spotOf(canvas, '/a');
      await swipe(offset(start, -90, 60), 50, 40);
      await until(() => spotOf(canvas, '/a').x === start.x + 50);
      expect(canvas.value.a).to.eql(at(0, 0));
    },
  );

  chromiumOnly('the DevTools protocol').it('drags with a pen', async () => {
    const canvas = await mountCanvas();
    const pen = (type, point, buttons) =>
      devTools('Input.dispatchMouseEvent', {
        type,
        ...point,
        buttons,
        button: 'left',
        clickCount: 1,
        pointerType: 'pen',
      });
    const start = spotOf(canvas, '/a');
    await pen('mousePressed', start, 1);
    await pen('mouseMoved', offset(start, 25, 5), 1);
    await pen('mouseReleased', offset(start, 25, 5), 0);
    expect(canvas.value.a).to.eql(at(25, 5));
  });
});
