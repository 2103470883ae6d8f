// One page, in each browser. tabs.node.test.ts has real tabs and reloads.
import { expect } from 'chai';
import { createStore, get, set } from 'idb-keyval';
import { Wallet } from '../../../components/game/currency/model/wallet.js';
import { persistWallet } from '../../../components/elements/wallet.js';
import { watchResources } from '../../contract/resources.js';
import { afterTest, mount, part, record, settled, textOf, until } from '../../support/page.js';
import { mouse } from '../../support/user.js';
import { digitsOf, reduceMotion } from './shop.js';

const database = createStore('gizmokit-wallets', 'wallets');
const save = (balances, items = []) => ({ format: 'gizmokit/wallet', version: 1, balances, items });
let key;

const markup = (attributes = 'balances="gold:120"') => `<gz-wallet persist="${key}" ${attributes}>
  <gz-currency-counter></gz-currency-counter><gz-buy-button item="sword" cost="gold:100"></gz-buy-button></gz-wallet>`;
const stored = () => get(key, database);
const storesGold = (gold) => until(async () => (await stored())?.balances.gold === gold, `${gold} gold is stored`);
const errorOf = (element) => element.shadowRoot.querySelector('[part=error]')?.textContent;
const rejection = (promise) =>
  promise.then(
    () => 'It resolved.',
    ({ message }) => message,
  );

/** Replaces a method with one that throws, and returns the function that puts it back. */
function breakMethod(owner, name, error) {
  const real = owner[name];
  const mend = () => void (owner[name] = real);
  afterTest(mend);
  owner[name] = () => {
    throw error;
  };
  return mend;
}

describe('a saved wallet', () => {
  beforeEach(reduceMotion);
  beforeEach(() => void (key = crypto.getRandomValues(new Uint32Array(2)).join()));

  it('starts from `balances` only while nothing is stored', async () => {
    const shop = await mount(markup());
    shop.balances = 'gold:150';
    await mouse.click(shop.lastElementChild);
    await storesGold('50');
    shop.balances = 'gold:999';
    const again = await mount(markup());
    expect([shop.wallet.toJSON(), digitsOf(again), again.wallet.purchasedItems]).to.eql([
      { gold: 50 },
      '50',
      ['sword'],
    ]);
  });

  for (const confirm of [undefined, () => true])
    it(`counts a grant and a press that come while it loads, ${confirm ? 'with' : 'without'} confirm`, async () => {
      await set(key, save({ gold: '500' }, ['hat']), database);
      const page = await mount('<div></div>');
      page.innerHTML = markup('balances="gold:1"');
      const shop = Object.assign(page.firstChild, { confirm });
      const [counter, button] = shop.children;
      counter.collect(7);
      button.click();
      await counter.updateComplete;
      expect(part(counter, 'value').checkVisibility({ visibilityProperty: true })).to.equal(false);
      await storesGold('407');
      await until(() => digitsOf(counter) === '407');
      expect([shop.wallet.purchasedItems, counter.matches(':state(loading)')]).to.eql([['hat', 'sword'], false]);
    });

  it('tells its counter and the page of a purchase, as an unsaved wallet does', async () => {
    const shop = await mount(markup());
    const events = record(shop, 'gz-settle', 'gz-purchase');
    await shop.wallet.purchase({ reward: { gold: 5 } }, { source: shop });
    expect(events.map(({ type, amount }) => [type, amount])).to.eql([
      ['gz-settle', 125],
      ['gz-purchase', undefined],
    ]);
  });

  it('does not spend the starting balance of a player who has less', async () => {
    await set(key, save({ gold: '5' }), database);
    const wallet = new Wallet({ gold: 120 });
    const loading = persistWallet(wallet, key);
    expect(await wallet.purchase({ cost: { gold: 100 } })).to.eql({
      ok: false,
      reason: 'funds',
      missing: { gold: 95 },
    });
    afterTest(await loading);
  });

  it('keeps a sync, and an item that is taken off the list, and saves nothing once it is stopped', async () => {
    await set(key, save({ gold: '5' }, ['daily', 'hat']), database);
    const wallet = new Wallet();
    const stop = await persistWallet(wallet, key);
    wallet.purchasedItems = ['hat'];
    await wallet.sync({ gold: 9 });
    stop();
    wallet.grant({ gold: 1 });
    await storesGold('9');
    expect([(await stored()).items, wallet.toJSON()]).to.eql([['hat'], { gold: 10 }]);
  });

  it('holds bigints, which a plain wallet reports and leaves alone', async () => {
    const big = await mount(markup('balances="gold:1,000,000,000,000,000,000,001" bigint'));
    await big.wallet.purchase({ cost: { gold: 2n } });
    expect((await mount(markup('bigint'))).wallet.balance('gold')).to.equal(10n ** 21n - 1n);
    const plain = await mount(markup());
    await plain.wallet.purchase({ cost: { gold: 2 } });
    expect([errorOf(plain).includes('below 2^53'), (await stored()).balances.gold]).to.eql([true, '9'.repeat(21)]);
  });

  it('saves a game’s own wallet that is set on the element', async () => {
    const shop = await mount(markup());
    shop.wallet = new Wallet({ gold: 3 });
    shop.wallet.grant({ gold: 1 });
    await storesGold('4');
  });

  it('carries no money over to another key', async () => {
    const shop = await mount(markup());
    await shop.wallet.purchase({ item: 'gift', reward: { gold: 500 } });
    await Object.assign(shop, { persist: `${key} 2` }).ready;
    expect([shop.wallet.toJSON(), shop.wallet.purchasedItems]).to.eql([{ gold: 120 }, []]);
    await Object.assign(shop, { persist: key }).ready;
    expect([shop.wallet.toJSON(), shop.wallet.purchasedItems]).to.eql([{ gold: 620 }, ['gift']]);
  });

  it('leaves nothing behind when removed, and still saves what code grants', async () => {
    const resources = watchResources();
    const shop = await mount(markup());
    shop.remove();
    await shop.wallet.purchase({ reward: { gold: 1 } });
    expect([resources.leftOver(), (await stored()).balances.gold]).to.eql([[], '121']);
  });

  it('sells no `once` offer that it could not remember', async () => {
    const shop = await mount(
      `<gz-wallet persist="${key}"><gz-buy-button once reward="gold:9"></gz-buy-button></gz-wallet>`,
    );
    const button = shop.firstChild;
    expect([errorOf(button), part(button, 'base').disabled]).to.eql([
      'once: A saved wallet remembers this offer by its item. Give the offer an item.',
      true,
    ]);
    await Object.assign(button, { item: 'gift' }).ready;
    expect([errorOf(button), part(button, 'base').disabled]).to.eql([undefined, false]);
  });

  it('takes over what the game kept in localStorage, once', async () => {
    localStorage.setItem(key, '{"balances":{"gold":620,"gems":20},"items":["gift"]}');
    const shop = await mount(markup());
    expect([shop.wallet.toJSON(), shop.wallet.purchasedItems]).to.eql([{ gold: 620, gems: 20 }, ['gift']]);
    await shop.wallet.purchase({ cost: { gold: 20 } });
    expect(digitsOf(await mount(markup()))).to.equal('600');
  });

  for (const [name, value, cause] of [
    ['of a later version', { ...save({ gold: '5' }), version: 2 }, 'the version 2'],
    ['with a damaged amount', save({ gold: '-5' }), '"gold" must be a whole number'],
    ['that is cut short, in localStorage', '{"balances":{"gold":62', 'JSON'],
    ['with damaged items, in localStorage', '{"balances":{"gold":62},"items":7}', 'must be a list'],
  ])
    it(`reports a save ${name}, and never overwrites it`, async () => {
      const isText = typeof value === 'string';
      await (isText ? localStorage.setItem(key, value) : set(key, value, database));
      const errors = record(document, 'gz-error');
      const shop = await mount(markup());
      shop.wallet.grant({ gold: 1 });
      expect(await shop.wallet.purchase({ cost: { gold: 21 } })).to.eql({ ok: true });
      await settled(shop);
      expect(errorOf(shop)).to.include(`persist: The save "${key}" cannot be read`).and.include(cause);
      expect([errors.length, digitsOf(shop)]).to.eql([1, '100']);
      expect(await rejection(persistWallet(new Wallet(), key))).to.include(cause);
      expect([await stored(), localStorage.getItem(key)]).to.eql(isText ? [undefined, value] : [value, null]);
    });

  it('reports a full store, plays on, and saves it all once there is room', async () => {
    await set(key, save({ gold: '200' }), database);
    const shop = await mount(markup());
    const mend = breakMethod(IDBObjectStore.prototype, 'put', new DOMException('', 'QuotaExceededError'));
    for (const gold of [1, 2, 3]) shop.wallet.grant({ gold });
    const results = await Promise.all([150, 150].map((gold) => shop.wallet.purchase({ cost: { gold } })));
    await settled(shop);
    expect([results.map(({ ok }) => ok), digitsOf(shop)]).to.eql([[true, false], '56']);
    expect(errorOf(shop)).to.match(/cannot be saved\. Free some space.*QuotaExceededError$/);
    mend();
    shop.wallet.grant({ gold: 1000 });
    await storesGold('1056');
    await until(() => !errorOf(shop));
  });

  it('reports a blocked store, and plays on', async () => {
    breakMethod(IDBDatabase.prototype, 'transaction', new DOMException('Access is denied.', 'SecurityError'));
    const shop = await mount(markup());
    await mouse.click(shop.lastElementChild);
    await until(() => digitsOf(shop) === '20');
    expect(textOf(part(shop, 'error'))).to.include('let this site store data: Access is denied.');
    expect(await rejection(persistWallet(new Wallet(), key))).to.include('Access is denied.');
  });

  it('refuses what is no wallet, no key, or a second key', async () => {
    const wallet = new Wallet();
    afterTest(await persistWallet(wallet, key));
    expect(await rejection(persistWallet({ gold: 5 }, key))).to.include('This is not a Wallet');
    expect(await rejection(persistWallet(wallet))).to.equal('The key must be a name, but is undefined.');
    expect(await rejection(persistWallet(wallet, 'other'))).to.include(`already saved under "${key}"`);
  });
});
