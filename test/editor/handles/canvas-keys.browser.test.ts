import { expect } from 'chai';
import { focused, record } from '../../support/page.js';
import { centerOf, keyboard } from '../../support/user.js';
import { announced, mountCanvas, pair, spotOf, viewOf, zoomOf } from './canvas-harness.js';
import { at } from './fixtures.js';

async function focusedCanvas(...given) {
  const canvas = await mountCanvas(...given);
  viewOf(canvas).focus();
  return canvas;
}

describe('the keyboard on the vector canvas', () => {
  it('reaches it with Tab, steps through the handles and announces each', async () => {
    const canvas = await mountCanvas();
    const before = canvas.parentElement.insertBefore(document.createElement('button'), canvas);
    before.focus();
    await keyboard.press('Tab');
    expect(focused() === viewOf(canvas)).to.equal(true);
    const heard = [];
    for (const key of ['PageDown', ']', 'PageDown', 'PageUp', 'Home', 'Escape']) {
      await keyboard.press(key);
      heard.push(announced(canvas));
    }
    const [a, b] = ['A: x 0, y 0', 'B: x 200, y 120'];
    expect(heard).to.eql([a, b, a, b, a, 'Nothing selected']);
  });

  it('nudges by 1, 10 and 0.1 with no float tail, and announces the value', async () => {
    const canvas = await focusedCanvas({ a: at(0.2, 0) });
    await keyboard.press('Home', 'Alt+ArrowRight', 'ArrowUp', 'Shift+ArrowUp');
    expect(canvas.value.a).to.eql(at(0.3, -11));
    expect(announced(canvas)).to.equal('A: x 0.3, y -11');
  });

  it('nudges the way that the arrow points in every projection, and the third axis with Ctrl', async () => {
    const canvas = await focusedCanvas({ a: at(0, 0, 0) }, undefined, 'front');
    await keyboard.press('Home');
    const results = [];
    for (const [projection, key] of [
      ['front', 'ArrowUp'],
      ['top', 'ArrowUp'],
      ['2.5d', 'ArrowUp'],
      ['2.5d', 'Control+ArrowUp'],
      ['isometric', 'ArrowDown'],
    ]) {
      canvas.projection = projection;
      await keyboard.press(key);
      results.push(Object.values(canvas.value.a).join());
    }
    expect(results).to.eql(['0,1,0', '0,1,1', '0,1,2', '0,2,2', '0,2,3']);
  });

  it('makes one undo step of a held arrow key', async () => {
    const canvas = await focusedCanvas();
    const changes = record(canvas, 'change');
    await keyboard.press('Home');
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('ArrowRight');
    await keyboard.up('ArrowRight');
    expect([canvas.value.a.x, changes.length]).to.eql([3, 1]);
    await keyboard.press('Control+z');
    expect(canvas.value).to.eql(pair);
  });

  it('frames the selection with F, and brings a handle that it steps to into view', async () => {
    const canvas = await focusedCanvas();
    await keyboard.press('End', 'f');
    expect(spotOf(canvas, '/b')).to.eql(centerOf(viewOf(canvas)));
    await keyboard.press('=', '=', '=', '=');
    expect(zoomOf(canvas)).to.be.closeTo(4, 1e-6);
    await keyboard.press('Home');
    const { left, top } = canvas.getBoundingClientRect();
    expect(spotOf(canvas, '/a').x).to.be.closeTo(left + 40, 1e-6);
    expect(spotOf(canvas, '/a').y).to.be.closeTo(top + 40, 1e-6);
  });

  it('keeps the keys that it handles from the game, but no other key and no release', async () => {
    await focusedCanvas();
    const events = record(window, 'keydown', 'keyup');
    await keyboard.press('Home', 'ArrowLeft', ' ', 'w');
    expect(events.map(({ type, key }) => `${type} ${key}`)).to.eql([
      'keyup Home',
      'keyup ArrowLeft',
      'keyup  ',
      'keydown w',
      'keyup w',
    ]);
  });
});
