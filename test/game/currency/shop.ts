import { emulateMedia } from '@web/test-runner-commands';
import '../../../components/elements/buy-button.js';
import '../../../components/elements/currency-counter.js';
import '../../../components/elements/wallet.js';
import { isChromium } from '../../support/browser.js';
import { afterTest, find, findAll, mount, part, textOf, until } from '../../support/page.js';
import { holdTime } from '../../support/time.js';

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
export const coinCanvases = () => findAll(document.body, ':popover-open > canvas');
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

export const requested = (file) => performance.getEntriesByType('resource').some(({ name }) => name.includes(file));

/** Holds time for coins. After `launched()`, a burst that needs nothing loaded has joined those in flight. */
export function holdCoins() {
  const time = holdTime();
  return { ...time, launched: () => time.until(coinCanvas) };
}
