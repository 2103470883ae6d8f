import { expect } from 'chai';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, nextFrame, part, record, until } from '../../support/page.js';
import { devTools, mouse } from '../../support/user.js';
import { coinCanvas, mountShop, requested, settlesAt } from './shop.js';

chromiumOnly('the DevTools protocol').describe('a shop whose pixi cannot be loaded', () => {
  it('tries only at the first sign of intent, and still ends at the balance', async () => {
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
    await settlesAt(gold, 625);
    await until(() => errors.length === 1);
    expect(errors[0].message).to.include('pixi.js could not be loaded');
    expect([coinCanvas(), part(gold, 'error')]).to.eql([undefined, undefined]);
    await mouse.click(button);
    await settlesAt(gold, 1125);
  });
});
