// A file of its own, since a page loads pixi only once.
import { expect } from 'chai';
import { afterTest, mount, nextFrame, until } from '../../support/page.js';
import { coinCanvas, requested, settlesAt } from './shop.js';

describe('a counter with preload', () => {
  it('loads the coins before any flies, and pixi only for an effect of more than 200', async () => {
    const counter = await mount('<gz-currency-counter value="5"></gz-currency-counter>');
    await nextFrame();
    expect(requested('coin-layer')).to.equal(false);
    counter.toggleAttribute('preload');
    await until(() => requested('coin-layer'));
    counter.effect = { count: 200 };
    counter.collect(200, { x: 300, y: 300 });
    await settlesAt(counter, 205);
    expect(requested('pixi.mjs')).to.equal(false);
    counter.effect = { count: 201 };
    await until(() => requested('pixi.mjs'));
    expect([counter.shown, coinCanvas()]).to.eql([205, undefined]);
  });

  it('gets the coins ready again when it comes back to the page', async () => {
    const { CoinLayer } = await import('../../../components/game/currency/coins/coin-layer.js');
    const { prepare } = CoinLayer.prototype;
    const layers = new Set();
    afterTest(() => (CoinLayer.prototype.prepare = prepare));
    CoinLayer.prototype.prepare = function (counters) {
      layers.add(this);
      return prepare.call(this, counters);
    };
    const counter = await mount('<gz-currency-counter preload></gz-currency-counter>');
    await until(() => layers.size === 1);
    counter.parentNode.append(counter);
    await until(() => layers.size === 2);
  });
});
