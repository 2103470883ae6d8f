import { expect } from 'chai';
import { loadPixi } from '../../../components/stage/load-pixi.js';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, mount, nextEvent, nextFrame, part, record, until } from '../../support/page.js';
import { frameAskersOver } from '../../support/time.js';
import { centerOf, devTools, keyboard, mouse, offset } from '../../support/user.js';
import { BLUE, FAR, GOLD, RED, spot } from './pixels.js';
import { coinCanvas, coinCanvases, digitsOf, holdCoins, mountShop, settlesAt, statusOf } from './shop.js';

const counterAt = (x, y, attributes = '') =>
  `<gz-currency-counter style="position: fixed; left: ${x}px; top: ${y}px" ${attributes}><i slot="icon"></i></gz-currency-counter>`;

/**
 * Wherever chance puts them, coins start within 14 px of their source, and at most 12 px wide. A point on the screen
 * is rounded by up to a pixel each way.
 */
async function expectStartAt(point) {
  const { count, furthest } = await spot(GOLD, point, 100);
  expect(count).to.be.above(100);
  expect(furthest).to.be.below(14 + 6 + 2);
}

/** Flies one coin to just before its landing, and tells whether it is then on a counter's (empty) icon. */
async function arrivesAt(counter, time, matches = GOLD) {
  await time.launched();
  time.step(0.95);
  const { count } = await spot(matches, centerOf(part(counter, 'icon')), 50);
  time.step(1);
  return count > 5;
}

describe('coins', () => {
  before(async () => (await (await loadPixi()).leaseRenderer('coins')).release());

  it('burst from the click, and the counter climbs as they land, at a steady width', async () => {
    const { gold, gems, button } = await mountShop('gold:99,800 gems:30');
    const time = holdCoins();
    const click = offset(button, -40, 8);
    await mouse.click(click);
    await time.launched();
    time.step(0);
    await expectStartAt(click);
    time.step(0.3);
    expect((await spot(GOLD, click, 160)).count).to.be.above(4000);
    expect(getComputedStyle(part(gold, 'base')).transitionDuration).to.equal('0.1s');
    expect([gold.value, gold.shown, gems.shown, statusOf(gold)]).to.eql([100_300, 99_800, 20, '']);

    const seen = [];
    const widths = new Set();
    for (let frame = 0; frame < 14; frame++) {
      widths.add(gold.offsetWidth);
      time.step(0.1);
      await gold.ready;
      seen.push(gold.shown);
      expect(statusOf(gold)).to.equal(gold.shown === 100_300 ? '100,300 gold' : '');
    }
    expect(seen).to.eql(seen.toSorted((a, b) => a - b));
    expect(new Set(seen).size).to.be.above(5);
    expect([digitsOf(gold), widths.size, coinCanvas()]).to.eql(['100,300', 1, undefined]);
    expect((await spot(GOLD, click, 160)).count).to.equal(0);
  });

  it('start at the centre of the button for a key press, and take no input', async () => {
    const { button } = await mountShop();
    const time = holdCoins();
    button.focus();
    await keyboard.press('Enter');
    await time.launched();
    time.step(0);
    const { x, y } = centerOf(part(button, 'base'));
    await expectStartAt({ x, y });
    expect(document.elementFromPoint(x, y)).to.equal(button);
  });

  it('bump the counter, and shake a button that cannot pay', async () => {
    const { gold, button } = await mountShop('gems:10');
    const time = holdCoins();
    button.click();
    await time.launched();
    expect(gold.shadowRoot.querySelector('slot').getAnimations()).to.have.length(0);
    time.step(1.1);
    expect(gold.shadowRoot.querySelector('slot').getAnimations()).to.have.length(1);
    button.click();
    await button.ready;
    expect(
      part(button, 'base')
        .getAnimations()
        .filter((move) => !(move instanceof CSSTransition)),
    ).to.have.length(1);
  });

  it('fly to the nearest counter of their currency that can be seen', async () => {
    const page = await mount(`<gz-wallet>
      ${counterAt(100, 100)} ${counterAt(620, 200, 'id="near"')} ${counterAt(400, 300, 'currency="gems" id="gems"')}
      ${counterAt(600, 450, 'effect="none"')} <div style="visibility: hidden">${counterAt(600, 550)}</div>
      <div style="position: fixed; left: 600px; top: 400px; height: 20px; overflow: auto">
        <gz-currency-counter style="margin-top: 80px"></gz-currency-counter>
      </div></gz-wallet>`);
    const time = holdCoins();
    const settles = record(page.querySelector('#near'), 'gz-settle');
    page.wallet.grant({ gold: 1 }, { source: FAR });
    expect([await arrivesAt(page.querySelector('#near'), time), settles.length]).to.eql([true, 1]);
    page.wallet.grant({ gems: 1 }, { source: FAR });
    expect(await arrivesAt(page.querySelector('#gems'), time, BLUE)).to.equal(true);
  });

  it('leave the number to a counter that is scrolled out of its list', async () => {
    const list = await mount(`<div style="height: 20px; overflow: auto">
      <gz-currency-counter style="margin-top: 80px"></gz-currency-counter></div>`);
    const events = record(list, 'gz-coin-arrive', 'gz-settle');
    list.firstElementChild.collect(5, FAR);
    await settlesAt(list.firstElementChild, 5);
    expect(events.map(({ type }) => type)).to.eql(['gz-settle']);
  });

  it('follow a counter that moves and is scaled, on a zoomed page, in the colour of its token', async () => {
    const counter = await mount(counterAt(100, 100));
    afterTest(() => (document.documentElement.style.zoom = ''));
    document.documentElement.style.zoom = '0.8';
    counter.style.setProperty('--gz-color-coin', 'red');
    const time = holdCoins();
    counter.collect(1, FAR);
    await time.launched();
    time.step(0);
    Object.assign(counter.style, { left: '700px', top: '200px', scale: '1.5' });
    expect(await arrivesAt(counter, time, RED)).to.equal(true);
  });

  it('are drawn above a modal dialog that opened after an earlier burst', async () => {
    const { shop, gold } = await mountShop();
    const time = holdCoins();
    gold.collect(1, { x: 50, y: 50 });
    await time.launched();
    shop.insertAdjacentHTML('beforeend', `<dialog style="padding: 200px"><gz-buy-button reward="gold:79">`);
    shop.querySelector('dialog').showModal();
    const claim = shop.querySelector('dialog gz-buy-button');
    await claim.ready;
    await mouse.click(claim);
    await time.launched();
    time.step(0.3);
    expect((await spot(GOLD, centerOf(claim), 160)).count).to.be.above(4000);
    expect(document.activeElement).to.equal(claim);
    time.step(1.5);
    expect(gold.shown).to.equal(200);
  });

  it('do not fly without a source, a counter on screen, or an effect', async () => {
    const { wallet, gold, gems, button } = await mountShop();
    wallet.grant({ gold: 5 });
    expect(gold.shown).to.equal(125);
    wallet.grant({ potion: 1 }, { source: button });
    gems.effect = 'none';
    gems.collect(5, button);
    gold.style.translate = '0 -500px';
    gold.collect(5, button);
    expect([gold.shown, gems.shown]).to.eql([130, 35]);
    await nextFrame();
    expect([coinCanvas(), gold.shadowRoot.getAnimations()]).to.eql([undefined, []]);
  });

  it('request no frames once they have landed', async () => {
    const { gold } = await mountShop();
    gold.collect(3, FAR);
    await settlesAt(gold, 123);
    await nextFrame();
    await until(async () => (await frameAskersOver(2)).length === 0, 'the digits stop rolling');
    expect(await frameAskersOver(5)).to.eql([]);
  });

  describe('leave the counter at the balance', () => {
    it('after a hundred fast clicks', async () => {
      const { gold, gems, button } = await mountShop('gems:995');
      const time = holdCoins();
      for (let round = 0; round < 5; round++) {
        await mouse.click(button, { count: 20 });
        await time.launched();
        time.step(1.2);
      }
      expect(gold.shown).to.be.within(1, 49_499);
      time.step(1);
      expect([gold.shown, gold.value, gems.shown]).to.eql([49_500, 49_500, 5]);
    });

    it('after more coins than can fly at once, whose shares grow', async () => {
      const { gold } = await mountShop('');
      const time = holdCoins();
      for (let burst = 0; burst < 130; burst++) gold.collect(40, FAR);
      const arrivals = record(gold, 'gz-coin-arrive');
      await time.until(() => coinCanvases().length === 2);
      expect(gold.shown).to.equal(0);
      time.step(1.7);
      expect([gold.shown, arrivals.length, arrivals.at(-1).amount]).to.eql([5200, 5000, 6]);
    });

    it('after a spend in mid-flight, never showing less than zero', async () => {
      const { wallet, gold, button } = await mountShop();
      const time = holdCoins();
      await mouse.click(button);
      await time.launched();
      await wallet.purchase({ cost: { gold: 600 } });
      expect(gold.shown).to.equal(0);
      time.step(2);
      expect(gold.shown).to.equal(20);
    });

    chromiumOnly('the DevTools protocol').it('at once when the tab is hidden, and for grants while it is', async () => {
      const { gold } = await mountShop();
      const time = holdCoins();
      gold.collect(500, FAR);
      await time.launched();
      const visibilityChange = () => nextEvent(window, 'visibilitychange');
      const hidden = visibilityChange();
      const otherTab = await devTools('Target.createTarget', { url: 'about:blank' });
      afterTest(() => Promise.all([visibilityChange(), devTools('Target.closeTarget', otherTab)]));
      await hidden;
      expect([document.hidden, gold.shown, coinCanvas()]).to.eql([true, 620, undefined]);
      gold.collect(5, FAR);
      expect(gold.shown).to.equal(625);
    });

    it('when frames stop coming', async () => {
      const { gold } = await mountShop();
      const time = holdCoins();
      const timers = [];
      window.setTimeout = (run, delay) => -timers.push({ run, delay });
      gold.collect(500, FAR);
      await time.launched();
      // The last coin is due after 1.6 s.
      expect([gold.shown, Math.round(timers.at(-1).delay)]).to.eql([120, 2000]);
      timers.at(-1).run();
      expect([gold.shown, coinCanvas()]).to.eql([620, undefined]);
    });

    for (const [fault, cause] of Object.entries({
      removed: (counter) => counter.remove(),
      hidden: (counter) => (counter.hidden = true),
      'given another currency': (counter) => (counter.currency = 'keys'),
    }))
      it(`when the counter that they fly to is ${fault}`, async () => {
        const { shop, gold, gems, button } = await mountShop();
        gems.currency = 'gold';
        const time = holdCoins();
        button.click();
        await time.launched();
        expect(gold.shown).to.equal(120);
        cause(gems);
        time.step(0.01);
        expect([gold.shown, coinCanvas()]).to.eql([620, undefined]);
        shop.append(Object.assign(gems, { currency: 'gold' }));
        expect(gems.shown).to.equal(620);
      });

    it('in a modal dialog, whose own counter they prefer, and when that closes in mid-flight', async () => {
      const { shop, gold, button } = await mountShop();
      shop.insertAdjacentHTML('beforeend', `<dialog>${counterAt(620, 520)}</dialog>`);
      const dialog = shop.querySelector('dialog');
      const inner = dialog.firstChild;
      dialog.append(button);
      dialog.showModal();
      await inner.ready;
      const time = holdCoins();
      gold.collect(1, { x: 100, y: 100 });
      expect(await arrivesAt(inner, time)).to.equal(true);
      await mouse.click(button);
      await time.launched();
      time.step(2);
      expect([inner.shown, gold.shown]).to.eql([621, 621]);
      await mouse.click(button);
      await time.launched();
      await keyboard.press('Escape');
      time.step(0.01);
      expect([dialog.open, gold.shown, coinCanvas()]).to.eql([false, 1121, undefined]);
    });

    it('after a sync in mid-flight', async () => {
      const { wallet, gold } = await mountShop();
      const time = holdCoins();
      gold.collect(500, FAR);
      await time.launched();
      await wallet.sync({ gold: 70 });
      expect(gold.shown).to.equal(0);
      time.step(2);
      expect(gold.shown).to.equal(70);
    });

    chromiumOnly('WebGL').it('after a lost WebGL context, and fly again without WebGL', async () => {
      const { gold } = await mountShop();
      gold.effect = { count: 201 };
      const time = holdCoins();
      gold.collect(500, FAR);
      await time.launched();
      time.step(0.2);
      coinCanvas().getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      time.step(0.01);
      expect(gold.shown).to.equal(620);

      gold.collect(500, FAR);
      await time.launched();
      time.step(0.3);
      expect(coinCanvas().getContext('2d')).to.exist;
      expect((await spot(GOLD, FAR, 160)).count).to.be.above(4000);
      time.step(1.5);
      expect(gold.shown).to.equal(1120);
    });
  });
});
