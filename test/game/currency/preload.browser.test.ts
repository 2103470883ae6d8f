// A file of its own, since a page loads pixi only once.
import { expect } from 'chai';
import { afterTest, mount, nextFrame, until } from '../../support/page.js';
import { coinCanvas, requested } from './shop.js';

describe('a counter with preload', () => {
  it('loads pixi before any coin flies, which one without it does not', async () => {
    const counter = await mount('<gz-currency-counter value="5"></gz-currency-counter>');
    await nextFrame();
    expect(requested('coin-layer')).to.equal(false);
    counter.toggleAttribute('preload');
    await until(() => requested('pixi.mjs'));
    expect([counter.shown, coinCanvas()]).to.eql([5, undefined]);
  });

  it('gets the coins ready again when it comes back to the page', async () => {
    const { CoinLayer } = await import('../../../components/game/currency/coins/coin-layer.js');
    const { open } = CoinLayer;
    let opened = 0;
    afterTest(() => (CoinLayer.open = open));
    CoinLayer.open = () => (opened++, open());
    const counter = await mount('<gz-currency-counter preload></gz-currency-counter>');
    await until(() => opened === 1);
    counter.parentNode.append(counter);
    await until(() => opened === 2);
  });
});
