import { expect } from 'chai';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, nextFrame, part, record, until } from '../../support/page.js';
import { devTools, mouse } from '../../support/user.js';
import { coinCanvas, mountShop, requested, settlesAt } from './shop.js';

chromiumOnly('the DevTools protocol').describe('a shop whose pixi cannot be loaded', () => {
  it('loads the coins at the first sign of intent, and flies up to 200 of them', async () => {
    await devTools('Network.enable');
    await devTools('Network.setBlockedURLs', { urls: ['*/pixi.mjs*'] });
    afterTest(() => devTools('Network.setBlockedURLs', { urls: [] }));
    const errors = record(document, 'gz-error');
    const { wallet, gold, button } = await mountShop();
    wallet.grant({ gold: 5 });
    await nextFrame();
    expect(requested('coin-layer')).to.equal(false);
    await mouse.move(button);
    await until(() => requested('coin-layer'));

    await mouse.click(button);
    await until(coinCanvas);
    await settlesAt(gold, 625);
    expect([errors, requested('pixi.mjs')]).to.eql([[], false]);

    gold.effect = { count: 500 };
    const arrivals = record(gold, 'gz-coin-arrive');
    await mouse.click(button);
    await settlesAt(gold, 1125);
    expect([arrivals.length, errors.length]).to.eql([200, 1]);
    expect(errors[0].message).to.include('Only 200 coins fly at once. pixi.js could not be loaded');
    expect([coinCanvas(), part(gold, 'error')]).to.eql([undefined, undefined]);
  });
});
