import { expect } from 'chai';
import 'number-flow';
import '../../components/elements/currency-counter.js';
import { steadyClock } from './steady-clock.js';

const amountOf = (counter, change) => 10_000 + counter * 531 + change * 1237;
/** Frames 0, 10, 20 and 30 each bring a change. */
const LAST_CHANGE = 5;

function row(tag, size) {
  const page = document.body.appendChild(document.createElement('div'));
  page.style.cssText = 'display: flex; flex-wrap: wrap; gap: 8px; font: 800 18px system-ui';
  return Array.from({ length: size }, () => page.appendChild(document.createElement(tag)));
}

const everyTenth = (change) => (frame) => void (frame % 10 === 0 && change(frame / 10 + 2));

export default [
  {
    name: 'counters that change every tenth frame',
    size: 50,
    peerName: 'NumberFlow',
    limit: 0.15,
    async ours(size) {
      // On a slow machine the digits would otherwise come to rest in a frame or two.
      const clock = steadyClock();
      const covers = [];
      const { attachShadow } = Element.prototype;
      Element.prototype.attachShadow = function (options) {
        const root = attachShadow.call(this, options);
        if (options.mode === 'closed') covers.push(root);
        return root;
      };
      const counters = row('gz-currency-counter', size);
      const change = (turn) => counters.forEach((counter, index) => (counter.value = amountOf(index, turn)));
      for (const turn of [0, 1]) {
        change(turn);
        await counters.at(-1).ready;
      }
      while (covers.length < size) await new Promise(requestAnimationFrame);
      return {
        frame(frame) {
          clock.tick();
          everyTenth(change)(frame);
        },
        check() {
          const text = counters[3].shadowRoot.querySelector('[part=value]').textContent;
          expect(text).to.equal(amountOf(3, LAST_CHANGE).toLocaleString('en'));
          // The last wheel of each has seven digits to go at a change, and is still between two.
          const isRolling = (strip) => {
            const lines = (new DOMMatrix(getComputedStyle(strip).transform).f / strip.offsetHeight) * 11;
            return strip.checkVisibility() && Math.abs(lines - Math.round(lines)) > 0.05;
          };
          expect(covers.filter((root) => isRolling(root.querySelector('span:last-child > i')))).to.have.length(size);
        },
      };
    },
    peer(size) {
      const flows = row('number-flow', size);
      const change = (turn) => flows.forEach((flow, index) => flow.update(amountOf(index, turn)));
      change(1);
      return {
        frame: everyTenth(change),
        check() {
          expect(flows[3].value).to.equal(amountOf(3, LAST_CHANGE));
          expect(flows.every((flow) => flow.computedAnimated && flow.offsetWidth > 0)).to.equal(true);
        },
      };
    },
  },
];
