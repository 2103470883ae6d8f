import { expect } from 'chai';
import { html } from 'lit';
import { Wallet } from '../../../components/game/currency/model/wallet.js';
import { find, mount, part, record, settled, textOf, until } from '../../support/page.js';
import { holdTimers } from '../../support/time.js';
import { colorAt, keyboard, mouse } from '../../support/user.js';
import { digitsOf, mountShop, reduceMotion, requested, statusOf } from './shop.js';

describe('the currency elements', () => {
  beforeEach(reduceMotion);
  beforeEach(holdTimers);

  describe('a buy button', () => {
    it('buys on a click, on Enter and on Space, and keeps those keys from the game', async () => {
      const { wallet, gold, gems, button } = await mountShop();
      const purchases = record(document, 'gz-purchase');
      const keys = record(document, 'keydown');
      await mouse.click(button);
      await keyboard.press('Enter', ' ');
      expect(wallet.toJSON()).to.eql({ gold: 1620, gems: 0 });
      expect([digitsOf(gold), digitsOf(gems), purchases.length, keys.length]).to.eql(['1,620', '0', 3, 0]);
      expect(purchases[0]).to.deep.include({ item: 'pouch', cost: { gems: 10 }, reward: { gold: 500 } });
    });

    it('reads "false" as off in sold-out and once, as Vue and Svelte write them', async () => {
      const { wallet, button } = await mountShop('gems:30', 'cost="gems:10" sold-out="false" once="false"');
      expect([button.soldOut, button.once]).to.eql([false, false]);
      await mouse.click(button);
      button.once = 'false';
      await mouse.click(button);
      expect(wallet.balance('gems')).to.equal(10);
      button.setAttribute('sold-out', 'true');
      await mouse.click(button);
      expect([button.soldOut, wallet.balance('gems')]).to.eql([true, 10]);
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
      await until(() => part(button, 'message').style.opacity === '');
      const { left, top } = part(button, 'message').getBoundingClientRect();
      expect(Math.min(left, top)).to.be.at.least(0);
    });

    it('shows its message outside a container that clips, and keeps it over the button as that scrolls', async () => {
      const list = await mount(`<div style="margin: 200px; height: 60px; overflow: auto; contain: paint">
        <gz-buy-button cost="gems:10" style="margin: 5px 0 100px"></gz-buy-button></div>`);
      await mouse.click(list.firstElementChild);
      const box = () => part(list, 'message').getBoundingClientRect();
      await until(() => part(list, 'message').style.opacity === '');
      for (const entrance of part(list, 'message').getAnimations()) entrance.finish();
      const { left, top, bottom, height } = box();
      expect(bottom).to.be.below(list.getBoundingClientRect().top);
      expect(await colorAt({ x: left + 5, y: top + height / 2 })).to.eql([0xc9, 0x25, 0x4f]);
      list.scrollTop = 20;
      await until(() => Math.round(top - box().top) === 20);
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
      button.setAttribute('cost', 'gems:5k');
      await button.ready;
      expect(textOf(part(button, 'error'))).to.include('"5k"');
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
      shop.setAttribute('balances', 'gold:120 gems:30');
      await shop.ready;
      expect(part(shop, 'error')).to.equal(undefined);
      expect(wallet.toJSON()).to.eql({ gold: 120, gems: 30 });
    });

    it('holds amounts of any size with `bigint`, wherever that attribute stands', async () => {
      const shop = await mount(`<gz-wallet balances="gold:1,000,000,000,000,000,000,001" bigint>
        <gz-currency-counter></gz-currency-counter>
        <gz-buy-button cost="gold:100,000,000,000,000,000,000"></gz-buy-button></gz-wallet>`);
      const purchases = record(shop, 'gz-purchase');
      await mouse.click(shop.lastElementChild);
      expect([digitsOf(shop), part(shop, 'error')]).to.eql(['900,000,000,000,000,000,001', undefined]);
      expect([shop.firstElementChild.shown, purchases[0].cost]).to.eql([9n * 10n ** 20n + 1n, { gold: 10n ** 20n }]);
    });

    for (const amount of ['-5', '1.5', '9007199254740993', '5O'])
      it(`names ${amount} in any attribute, and changes nothing`, async () => {
        for (const name of ['balances', 'cost', 'reward', 'value']) {
          const { shop, wallet, gold, button } = await mountShop();
          const element = { balances: shop, value: gold }[name] ?? button;
          element.setAttribute(name, name === 'value' ? amount : `gems:1 gold:${amount}`);
          await element.ready;
          expect(textOf(part(element, 'error'))).to.match(new RegExp(`^${name}: .* but is "${amount}"`));
          if (element === button) button.click();
          expect([wallet.toJSON(), gold.shown]).to.eql([{ gold: 120, gems: 30 }, 120]);
        }
      });

    it('passes on what `confirm` threw or got wrong, and sells nothing with a `confirm` that is no function', async () => {
      const { shop, wallet, button } = await mountShop();
      const failures = record(shop, 'gz-purchase-failed');
      const offline = new Error('Offline');
      shop.confirm = () => Promise.reject(offline);
      await mouse.click(button);
      expect(failures[0]).to.include({ reason: 'error', error: offline });
      shop.confirm = () => ({ balances: { gems: -1 } });
      await mouse.click(button);
      expect([failures[1].reason, failures[1].error.message]).to.eql([
        'declined',
        'The balance of "gems" must not be negative, but is -1.',
      ]);
      shop.confirm = '/buy';
      await mouse.click(button);
      expect(textOf(part(shop, 'error'))).to.equal('confirm: It must be a function, but is "/buy".');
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

    it('takes its format from attributes, shares it with prices, and keeps it past a bad one', async () => {
      const { gold, button } = await mountShop('gold:999,999', 'cost="gold:1,250"');
      const seen = [];
      for (const attribute of ['decimals=2', 'notation=compact', 'pad=8', 'numbering-system=thai', 'pad=many']) {
        const [name, value] = attribute.split('=');
        gold.setAttribute(name, value);
        await settled(gold.parentElement);
        seen.push(`${digitsOf(gold)} ${textOf(part(button, 'price'))}`);
        if (value !== 'many') gold.removeAttribute(name);
        await gold.ready;
      }
      expect(seen).to.eql([
        '9,999.99 12.50 gold',
        '999K 1.3K gold',
        '00999999 1,250 gold',
        '๙๙๙,๙๙๙ ๑,๒๕๐ gold',
        '999,999 1,250 gold',
      ]);
      expect(textOf(part(gold, 'error'))).to.equal('pad must be a whole number below 20, but is "many".');
    });

    it('names a format of the wrong type', async () => {
      const counter = await mount('<gz-currency-counter value="5"></gz-currency-counter>');
      counter.decimals = Object.create(null);
      await counter.ready;
      expect(textOf(part(counter, 'error'))).to.equal('decimals must be a whole number below 20, but is an object.');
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
    expect(['elements.browser', 'coin-layer', 'pixi'].map(requested)).to.eql([true, false, false]);
  });
});
