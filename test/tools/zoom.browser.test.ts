// WebKit reports boxes without their CSS zoom, so these tests work out each point by hand. `npm run test:webkit` runs them there.
import { expect } from 'chai';
import '../../components/elements/vector-canvas.js';
import { toLocal } from '../../components/core/dom.js';
import { afterTest, mount, record } from '../support/page.js';
import { colorAt, mouse } from '../support/user.js';

const BOX = '<div style="position: fixed; left: 40px; top: 30px; width: 50px; height: 50px; background: #f00"></div>';

const doublings = {
  'an ancestor': async () => (await mount(`<div style="zoom: 2">${BOX}</div>`)).firstChild,
  'two ancestors': async () =>
    (await mount(`<div style="zoom: 400%"><div style="zoom: 0.5">${BOX}</div></div>`)).firstChild.firstChild,
  "a slot's parent": async () => {
    const host = await mount(`<div>${BOX}</div>`);
    host.attachShadow({ mode: 'open' }).innerHTML = '<div style="zoom: 2"><slot></slot></div>';
    return host.firstChild;
  },
  'the whole page': () => {
    afterTest(() => (document.documentElement.style.zoom = ''));
    document.documentElement.style.zoom = '2';
    return mount(BOX);
  },
};

describe('under CSS zoom', () => {
  for (const [name, place] of Object.entries(doublings)) {
    it(`of ${name}, a press is measured in the element's own pixels`, async () => {
      const element = await place();
      const presses = record(element, 'pointerdown');
      expect(await colorAt({ x: 160, y: 120 })).to.eql([255, 0, 0]);
      await mouse.click({ x: 160, y: 120 });
      expect(toLocal(element, presses[0])).to.eql({ x: 40, y: 30 });
    });
  }

  it('a handle is where the canvas says, and stays under the pointer', async () => {
    const value = '{ "a": { "x": 0, "y": 0 }, "b": { "x": 100, "y": 50 } }';
    const markup = `<gz-vector-canvas value='${value}' style="width: 360px; height: 260px"></gz-vector-canvas>`;
    const canvas = (await mount(`<div style="zoom: 2">${markup}</div>`)).firstChild;
    await canvas.ready;
    const [a, b] = [canvas.toClient(canvas.value.a), canvas.toClient(canvas.value.b)];
    await mouse.drag(b, { x: (a.x + b.x) / 2, y: b.y });
    expect(canvas.value.b).to.eql({ x: 50, y: 50 });
  });
});
