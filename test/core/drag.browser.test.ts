import { expect } from 'chai';
import { startDrag } from '../../components/core/pointer/drag.js';
import { chromiumOnly } from '../support/browser.js';
import { mount, record } from '../support/page.js';
import { colorAt, keyboard, mouse, offset, touch } from '../support/user.js';

async function draggable(ancestorStyle = '') {
  const box = '<div style="width: 100px; height: 100px; background: #f00; touch-action: none"></div>';
  const element = (await mount(`<div style="${ancestorStyle}">${box}</div>`)).firstElementChild;
  const log = [];
  element.addEventListener('pointerdown', (press) =>
    startDrag(press, {
      move: () => element.toggleAttribute('moved', true),
      end: ({ from, to }) => log.push([to.x - from.x, to.y - from.y]),
      cancel: () => log.push('cancel'),
      click: () => log.push('click'),
    }),
  );
  return { element, log };
}

describe('a drag', () => {
  for (const style of ['transform: scale(2); transform-origin: 0 0', 'zoom: 2']) {
    it(`is measured in the element's own pixels under ${style}`, async () => {
      const { element, log } = await draggable(style);
      expect(await colorAt(offset(element, 90, 90))).to.eql([255, 0, 0]);
      await mouse.drag(element, offset(element, 60, 20));
      expect(log).to.eql([[30, 10]]);
    });
  }

  it('is a click when it hardly moves', async () => {
    const { element, log } = await draggable();
    await mouse.drag(element, offset(element, 1, 1));
    expect(log).to.eql(['click']);
    expect(element.hasAttribute('moved')).to.equal(false);
  });

  const interruptions = {
    Escape: () => keyboard.press('Escape'),
    'a lost capture': (element, { pointerId }) => element.releasePointerCapture(pointerId),
    'the removal of its element': (element) => element.remove(),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is cancelled by ${name}`, async () => {
      const { element, log } = await draggable();
      const presses = record(element, 'pointerdown');
      await mouse.hold(element, offset(element, 20, 0));
      await interrupt(element, presses[0]);
      await mouse.move({ x: 90, y: 90 });
      await mouse.up();
      expect(log).to.eql(['cancel']);
    });
  }

  chromiumOnly('the DevTools protocol').it('is cancelled by pointercancel', async () => {
    const { element, log } = await draggable();
    await touch.start(element);
    await touch.move(offset(element, 30, 0));
    await touch.cancel();
    expect(log).to.eql(['cancel']);
  });
});
