// Each element fills the size that CSS gives it, scrolls inside when that is too small, and can be hidden.
import { expect } from 'chai';
import { findAll, nextFrame, part } from '../support/page.js';
import { create, place, subjects } from './subjects.js';

const DISPLAYS = ['', 'block', 'inline-block', 'flow-root', 'flex', 'inline-flex', 'grid', 'inline-grid'];

const sizeOf = (element) => {
  const { width, height } = element.getBoundingClientRect();
  return [Math.round(width), Math.round(height)];
};

/** The room for its content, and what its base takes of that. A button's margin holds its raised edge. */
function expectFilled(element, message) {
  const sum = (owner, ...names) => names.reduce((all, name) => all + parseFloat(getComputedStyle(owner)[name]), 0);
  const base = part(element, 'base');
  const [width, height] = sizeOf(base);
  const room = element.clientHeight - sum(element, 'paddingTop', 'paddingBottom');
  expect(width, `width, ${message}`).to.equal(element.clientWidth);
  expect(height, `height, ${message}`).to.be.closeTo(room, 1 + sum(base, 'marginBottom'));
}

/** The controls that stay out of sight, even when the user scrolls all that can be scrolled. */
function outOfReach(element) {
  const controls = findAll(element, 'button, input').filter((each) => each.checkVisibility() && each.offsetHeight > 1);
  const unscrollable = findAll(element, '*').filter((each) => getComputedStyle(each).overflowY === 'hidden');
  const { top, bottom } = element.getBoundingClientRect();
  const isReached = (control) => {
    control.scrollIntoView({ block: 'nearest' });
    for (const each of unscrollable) each.scrollTop = 0;
    const box = control.getBoundingClientRect();
    return box.top >= top - 1 && box.bottom <= bottom + 1;
  };
  return controls.filter((each) => !isReached(each)).map((each) => each.ariaLabel ?? each.textContent.trim());
}

const drawnIn = (element) => findAll(element, '*').filter((each) => each.getClientRects().length > 0);

for (const { tag, properties, wrapper, scrolls } of subjects) {
  describe(`<${tag}> and its size`, () => {
    const withAndWithoutData = [properties, { textContent: properties.textContent }];

    it('is gone under `hidden`, whatever its display, and under `display: none`', async () => {
      const element = await place(create(tag, properties));
      for (const [hidden, display] of [
        [true, 'block'],
        [true, ''],
        [false, 'none'],
      ]) {
        Object.assign(element, { hidden, style: `display: ${display}` });
        expect([element.parentElement.offsetHeight, drawnIn(element)]).to.eql([0, []]);
      }
    });

    if (wrapper) return;

    it('fills a set size under any display, with data and without', async () => {
      for (const given of withAndWithoutData) {
        const element = await place(create(tag, given));
        for (const display of DISPLAYS) {
          for (const [width, height] of [
            [700, 900],
            [300, 330],
          ]) {
            element.style = `display: ${display}; width: ${width}px; height: ${height}px; box-sizing: border-box`;
            expect(sizeOf(element)).to.eql([width, height]);
            expectFilled(element, element.style.cssText);
          }
        }
      }
    });

    if (!scrolls) return;

    it("fills a grid's cell and a flex box's rest", async () => {
      const element = await place(create(tag, properties));
      for (const layout of ['grid; grid-template: 200px / 1fr', 'flex; flex-direction: column; height: 200px']) {
        for (const display of DISPLAYS) {
          element.parentElement.style = `display: ${layout}`;
          element.style = `display: ${display}; flex: 1`;
          expect(element.offsetHeight).to.equal(200);
          expectFilled(element, `${display} in ${layout}`);
        }
      }
    });

    it('scrolls inside a height that is too small, with data and without', async () => {
      for (const given of withAndWithoutData) {
        const element = await place(create(tag, given), 'overflow: auto');
        for (const size of ['width: 700px; height: 200px', 'width: 300px; height: 90px', 'max-height: 200px']) {
          for (const display of ['', 'block', 'grid']) {
            element.style = `display: ${display}; ${size}`;
            await nextFrame();
            const { scrollHeight, clientHeight } = element.parentElement;
            expect([scrollHeight, outOfReach(element)], element.style.cssText).to.eql([clientHeight, []]);
            expectFilled(element, element.style.cssText);
          }
        }
      }
    });
  });
}

for (const width of [600, 800, 1200]) {
  it(`the timeline shows its states, its preview, a lane and its log at once in a dock of ${width} by 330 px`, async () => {
    const { properties } = subjects.find(({ tag }) => tag === 'gz-event-timeline');
    const style = 'display: block; height: 100%';
    const timeline = await place(
      create('gz-event-timeline', { ...properties, style }),
      `width: ${width}px; height: 330px`,
    );
    const { top, bottom } = timeline.getBoundingClientRect();
    const boxOf = (name) => part(timeline, name).getBoundingClientRect();
    for (const name of ['state', 'preview', 'play', 'ruler', 'marker', 'log']) {
      expect([boxOf(name).top >= top, boxOf(name).bottom <= bottom, boxOf(name).height > 0], name).to.eql([
        true,
        true,
        true,
      ]);
    }
    expect(boxOf('marker').bottom).to.be.at.most(boxOf('log').top);
  });
}
