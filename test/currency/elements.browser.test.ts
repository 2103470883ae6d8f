import { expect } from 'chai';
import { html } from 'lit';
import { Wallet } from '../../components/currency/model/wallet.js';
import { find, mount, part, record, settled, textOf, until } from '../support/page.js';
import { keyboard, mouse } from '../support/user.js';
import { digitsOf, mountShop, reduceMotion, statusOf } from './shop.js';

describe('the currency elements', () => {
  beforeEach(reduceMotion);

  describe('a buy button', () => {
    it('buys on a click, on Enter and on Space, and keeps those keys from the game', async () => {
      const { wallet, gold, gems, button } = await mountShop();
      const purchases = record(document, 'gz-purchase');
      const keys = record(document, 'keydown');
      await mouse.click(button);
      await keyboard.press('Enter', 'Space');
      expect(wallet.toJSON()).to.eql({ gold: 1620, gems: 0 });
      expect([digitsOf(gold), digitsOf(gems), purchases.length, keys.length]).to.eql(['1,620', '0', 3, 0]);
      expect(purchases[0]).to.deep.include({ item: 'pouch', cost: { gems: 10 }, reward: { gold: 500 } });
    });

    it('buys once for a held Enter', async () => {
      const { wallet, button } = await mountShop();
      button.focus();
      for (const move of ['down', 'down', 'down', 'up']) await keyboard[move]('Enter');
      expect(wallet.balance('gems')).to.equal(20);
    });

    it('says what is missing and changes nothing, until the funds come', async () => {
      const { shop, wallet, button } = await mountShop('gems:9', 'cost="gems:10 gold:1,000" reward="keys:1"');
      const failures = record(shop, 'gz-purchase-failed', 'gz-purchase');
      await mouse.click(button);
      expect(statusOf(button)).to.equal('Not enough gems and gold Need 1 more gem and 1,000 more gold');
      expect(failures).to.have.length(1);
      expect(failures[0]).to.deep.include({ item: 'pouch', reason: 'funds', missing: { gems: 1, gold: 1000 } });
      expect([wallet.toJSON(), button.matches(':state(unaffordable)')]).to.eql([{ gems: 9 }, true]);
      wallet.grant({ gems: 1, gold: 1000 });
      await button.ready;
      expect([statusOf(button), button.matches(':state(unaffordable)')]).to.eql(['', false]);
    });

    it('keeps its message on screen in a corner', async () => {
      const button = await mount('<gz-buy-button cost="gems:1,000,000"></gz-buy-button>');
      await mouse.click(button);
      const { left, top } = part(button, 'message').getBoundingClientRect();
      expect(Math.min(left, top)).to.be.at.least(0);
    });

    it('claims a reward when it has no cost, unless it is disabled', async () => {
      const button = await mount('<gz-buy-button reward="potion:1"></gz-buy-button>');
      expect(textOf(part(button, 'base'))).to.equal('Claim');
      button.click();
      button.disabled = true;
      button.click();
      expect(button.wallet.toJSON()).to.eql({ potion: 1 });
    });

    it('names a cost that it cannot read, and sells nothing until that is mended', async () => {
      const errors = record(document, 'gz-error');
      const { wallet, button } = await mountShop('gems:2000', 'cost="gems:1.000" reward="gold:500"');
      expect(errors.map(({ message }) => message)).to.eql([textOf(part(button, 'error'))]);
      expect(errors[0].message).to.match(/^cost: .*"gems".*"1\.000"/);
      await mouse.click(part(button, 'base'));
      expect(wallet.toJSON()).to.eql({ gems: 2000 });
      button.setAttribute('cost', 'gems:1,000');
      await mouse.click(button);
      expect([wallet.toJSON(), part(button, 'error')]).to.eql([{ gems: 1000, gold: 500 }, undefined]);
    });

    it('shows why a reward does not fit', async () => {
      const { wallet, button } = await mountShop('gold:9007199254740991 gems:30');
      await mouse.click(button);
      expect(textOf(part(button, 'error'))).to.include('2^53');
      expect(wallet.balance('gems')).to.equal(30);
    });
  });

  describe('<gz-wallet>', () => {
    it('refunds nothing when its balances are written back, and takes other ones', async () => {
      const { shop, wallet, gold, button } = await mountShop();
      button.click();
      shop.balances = { gems: 30, gold: 120 };
      expect(wallet.toJSON()).to.eql({ gold: 620, gems: 20 });
      shop.setAttribute('balances', 'gold:7');
      await gold.ready;
      expect([shop.wallet === wallet, digitsOf(gold), wallet.balance('gems')]).to.eql([true, '7', 0]);
    });

    it('keeps its balances when it cannot read new ones', async () => {
      const { shop, wallet } = await mountShop();
      shop.setAttribute('balances', 'gold:5 gems');
      await shop.ready;
      expect(textOf(part(shop, 'error'))).to.match(/^balances: "gems" in/);
      expect(wallet.toJSON()).to.eql({ gold: 120, gems: 30 });
    });

    it('reports a fault that was there before it joined the page', async () => {
      const errors = record(document, 'gz-error');
      await mount(html`<gz-wallet .wallet=${{ gold: 5 }}></gz-wallet>`);
      expect(errors.map(({ message }) => message)).to.eql(['wallet: This is not a Wallet. Use new Wallet(balances).']);
    });

    it('provides a game’s wallet, and fires once for a purchase made by code', async () => {
      const wallet = new Wallet({ gold: 9 });
      const counter = html`<gz-currency-counter></gz-currency-counter>`;
      const shop = await mount(html`<gz-wallet .wallet=${wallet}><gz-wallet>${counter}</gz-wallet></gz-wallet>`);
      const purchases = record(shop, 'gz-purchase');
      await wallet.purchase({ cost: { gold: 4 } });
      await settled(shop);
      expect([purchases.length, digitsOf(shop)]).to.eql([1, '5']);
    });
  });

  describe('a counter', () => {
    it('uses its wallet, else its value, else `for`, else the nearest provider, else its own', async () => {
      const page = await mount(`<div>
        <gz-wallet id="bank" balances="gold:3"></gz-wallet>
        <gz-wallet balances="gold:4"><gz-currency-counter value="2" for="bank"></gz-currency-counter></gz-wallet>
      </div>`);
      const counter = page.querySelector('gz-currency-counter');
      const seen = [];
      for (const change of [
        () => (counter.wallet = new Wallet({ gold: 1 })),
        () => (counter.wallet = undefined),
        () => counter.removeAttribute('value'),
        () => counter.removeAttribute('for'),
        () => page.append(counter),
      ]) {
        change();
        await counter.ready;
        seen.push(digitsOf(counter));
      }
      expect(seen).to.eql(['1', '2', '3', '4', '0']);
    });

    it('stays with its provider when its value is written back', async () => {
      const { wallet, gold } = await mountShop();
      gold.value = 120;
      expect(gold.wallet).to.equal(wallet);
    });

    it('takes a value alone, in either order with its currency, and keeps it past a bad one', async () => {
      const counter = await mount('<gz-currency-counter value="1,500" currency="gems"></gz-currency-counter>');
      counter.collect(25);
      counter.value = -3;
      await counter.ready;
      expect([counter.wallet.balance('gems'), digitsOf(counter)]).to.eql([1525, '1,525']);
      expect(textOf(part(counter, 'error'))).to.equal('value: The amount must not be negative, but is -3.');
      expect(() => counter.collect(0.5)).to.throw('whole number');
    });

    it('formats by the language around it, and puts its icon first in either direction', async () => {
      const page = await mount('<p lang="de"><gz-currency-counter value="1234567"></gz-currency-counter></p>');
      expect(digitsOf(page)).to.equal('1.234.567');
      Object.assign(page, { lang: 'ar-EG', dir: 'rtl' });
      await until(() => digitsOf(page) === '١٬٢٣٤٬٥٦٧');
      const [icon, value] = ['icon', 'value'].map((name) => part(page, name).getBoundingClientRect().x);
      expect(icon).to.be.above(value);
    });

    it('shows a slotted icon in place of its own', async () => {
      const counter = await mount('<gz-currency-counter><svg slot="icon"></svg></gz-currency-counter>');
      expect(counter.firstChild.getBoundingClientRect().width).to.be.closeTo(30, 0.1);
      expect(find(counter, 'slot > svg').checkVisibility()).to.equal(false);
    });

    it('announces what the player did, and never income that ticks', async () => {
      const { wallet, gold, gems, button } = await mountShop();
      await mouse.click(button);
      expect([statusOf(gold), statusOf(gems)]).to.eql(['620 gold', '20 gems']);
      wallet.grant({ gold: 1 });
      await gold.ready;
      expect([statusOf(gold), part(gold, 'base').ariaLabel]).to.eql(['', '621 gold']);
    });
  });

  it('have loaded neither the coins nor pixi, under reduced motion', async () => {
    const { gold, button } = await mountShop();
    await mouse.click(button);
    expect(gold.shown).to.equal(620);
    const files = performance.getEntriesByType('resource').map(({ name }) => name);
    expect(files.filter((name) => /coin-loader|coin-layer|pixi/.test(name))).to.have.length(1);
  });
});
