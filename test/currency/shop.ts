import { emulateMedia } from '@web/test-runner-commands';
import '../../components/elements/buy-button.js';
import '../../components/elements/currency-counter.js';
import '../../components/elements/wallet.js';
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

export async function reduceMotion() {
  afterTest(() => emulateMedia({ reducedMotion: 'no-preference' }));
  await emulateMedia({ reducedMotion: 'reduce' });
}

/** Stops the page's frames and timers for one test. `step(seconds)` runs one frame, that much later. */
export function holdTime() {
  const real = { requestAnimationFrame, setTimeout };
  const waiting = [];
  let now = performance.now();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.setTimeout = () => 0;
  afterTest(() => {
    Object.assign(window, real);
    delete performance.now;
    for (const callback of waiting) requestAnimationFrame(callback);
  });
  return {
    async launched() {
      while (!coinCanvas()) await new Promise((resolve) => real.requestAnimationFrame.call(window, resolve));
    },
    step(seconds) {
      now += seconds * 1000;
      for (const callback of waiting.splice(0)) callback(now);
    },
  };
}
