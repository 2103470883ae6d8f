import { emulateMedia } from '@web/test-runner-commands';
import '../../components/elements/buy-button.js';
import '../../components/elements/currency-counter.js';
import '../../components/elements/wallet.js';
import { isChromium } from '../support/browser.js';
import { afterTest, find, mount, part, textOf, until } from '../support/page.js';

/** The shop of the manual, with the button far below the counter. */
export async function mountShop(balances = 'gold:120 gems:30', offer = 'cost="gems:10" reward="gold:500"') {
  const shop = await mount(`
    <gz-wallet balances="${balances}">
      <gz-currency-counter currency="gold"></gz-currency-counter>
      <gz-currency-counter currency="gems"></gz-currency-counter>
      <p style="margin: 400px 0 0 400px"><gz-buy-button item="pouch" ${offer}>Buy</gz-buy-button></p>
    </gz-wallet>`);
  const [gold, gems] = shop.querySelectorAll('gz-currency-counter');
  return { shop, wallet: shop.wallet, gold, gems, button: shop.querySelector('gz-buy-button') };
}

export const coinCanvas = () => find(document.body, ':popover-open > canvas');
export const digitsOf = (counter) => textOf(part(counter, 'value'));
export const statusOf = (element) => textOf(find(element, '[role=status]'));

/** Waits until a counter shows this amount, with nothing in flight. */
export const settlesAt = (counter, amount) =>
  until(
    () => counter.shown === amount && counter.value === amount && digitsOf(counter) === amount.toLocaleString('en'),
    `the counter settles at ${amount}`,
  );

/** Firefox cannot be told to prefer it while it runs, so there only the page's scripts hear of it. */
export async function reduceMotion() {
  if (isChromium) {
    afterTest(() => emulateMedia({ reducedMotion: 'no-preference' }));
    return emulateMedia({ reducedMotion: 'reduce' });
  }
  const real = matchMedia;
  afterTest(() => (window.matchMedia = real));
  window.matchMedia = (query) => real(query === '(prefers-reduced-motion: reduce)' ? 'all' : query);
}

/** Holds each animation that a script starts at its beginning, until the test finishes it. */
export function holdAnimations() {
  const { animate } = Element.prototype;
  afterTest(() => (Element.prototype.animate = animate));
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    return animation;
  };
}

export const requested = (file) => performance.getEntriesByType('resource').some(({ name }) => name.includes(file));

/** Stops the page's timers for one test, so that a slow machine sees no message expire and no payout lose patience. */
export function holdTimers() {
  const real = setTimeout;
  afterTest(() => (window.setTimeout = real));
  window.setTimeout = () => 0;
}

/** Stops the page's frames and timers for one test. `step(seconds)` runs one frame, that much later. */
export function holdTime() {
  holdTimers();
  const real = { requestAnimationFrame };
  const waiting = [];
  // A whole number, so that a step is exactly as long in every run.
  let now = Math.ceil(performance.now());
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  afterTest(() => {
    Object.assign(window, real);
    delete performance.now;
    for (const callback of waiting) requestAnimationFrame(callback);
  });
  /** Waits for one real frame at least, and then for a condition. */
  async function until(condition) {
    do await new Promise((resolve) => real.requestAnimationFrame.call(window, resolve));
    while (!condition());
  }
  return {
    until,
    /** After one frame, a burst that needs nothing loaded has joined those in flight. */
    launched: () => until(coinCanvas),
    step(seconds) {
      now += seconds * 1000;
      for (const callback of waiting.splice(0)) callback(now);
    },
  };
}
