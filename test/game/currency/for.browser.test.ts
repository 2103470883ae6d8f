import { expect } from 'chai';
import '../../../components/elements/shop-item.js';
import { GzWallet } from '../../../components/elements/wallet.js';
import { mount, part, record, settled, textOf } from '../../support/page.js';
import { mouse } from '../../support/user.js';
import { digitsOf, reduceMotion } from './shop.js';

describe('a `for` that finds no wallet', () => {
  beforeEach(reduceMotion);

  for (const tag of ['gz-buy-button', 'gz-shop-item'])
    it(`keeps a ${tag} from claiming, until the wallet comes`, async () => {
      const near = await mount(`<gz-wallet><${tag} for="typo" once reward="gold:9"></${tag}></gz-wallet>`);
      const offer = near.firstElementChild;
      const button = offer.shadowRoot.querySelector('button');
      await mouse.click(part(offer, 'base'));
      expect(textOf(part(offer, 'error'))).to.include('for: No element has the id "typo"');
      expect([textOf(button), button.disabled, near.wallet.toJSON()]).to.eql(['Claim', true, {}]);
      const named = await mount('<gz-wallet id="typo"></gz-wallet>');
      await mouse.click(button);
      expect([textOf(button), part(offer, 'error'), named.wallet.toJSON()]).to.eql(['Claimed', undefined, { gold: 9 }]);
    });

  it('on a <gz-wallet> sells nothing through what is inside it', async () => {
    const shop = await mount('<gz-wallet for="typo"><gz-buy-button once reward="gold:9"></gz-buy-button></gz-wallet>');
    await mouse.click(shop.firstElementChild);
    expect(textOf(part(shop.firstElementChild, 'base'))).to.equal('Claim');
    expect(await shop.wallet.purchase({ reward: { gold: 9 } })).to.eql({ ok: false, reason: 'declined' });
  });

  it('keeps what a counter collects, and pays it once the wallet comes', async () => {
    const counter = await mount('<gz-currency-counter for="late"></gz-currency-counter>');
    counter.collect(25);
    const late = await mount('<gz-wallet id="late" balances="gold:100"></gz-wallet>');
    await counter.ready;
    expect([late.wallet.toJSON(), digitsOf(counter)]).to.eql([{ gold: 125 }, '125']);
  });

  it('says so when the element is no wallet', async () => {
    const page = await mount('<p id="shop"><gz-currency-counter for="shop"></gz-currency-counter></p>');
    expect(textOf(part(page, 'error'))).to.include('The element "shop" provides nothing that this element uses');
  });

  it('is no error while the wallet’s element has yet to be defined', async () => {
    const errors = record(document, 'gz-error');
    const page = await mount(`<div><gz-buy-button for="lazy" reward="gold:9"></gz-buy-button>
      <lazy-wallet id="lazy" balances="gold:1"></lazy-wallet></div>`);
    const [button, wallet] = page.children;
    button.click();
    customElements.define('lazy-wallet', class extends GzWallet {});
    await settled(page);
    button.click();
    expect([errors, wallet.wallet.toJSON()]).to.eql([[], { gold: 10 }]);
  });
});
