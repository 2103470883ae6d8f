// One saved wallet in real tabs of one browser.
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { seededRandom } from '../../support/random.js';
import { serveToBrowser } from '../../support/serve.mjs';

const SCRIPT = `
  import './components/elements/wallet.ts';
  import './components/elements/buy-button.ts';
  import './components/elements/currency-counter.ts';
  import './components/elements/shop-item.ts';
  // A page that is served over plain HTTP has neither.
  delete Navigator.prototype.locks;
  delete Crypto.prototype.randomUUID;
  window.errors = [];
  window.ends = [];
  for (const type of ['gz-error', 'error']) addEventListener(type, ({ message }) => errors.push(message));
  for (const type of ['gz-purchase', 'gz-purchase-failed']) addEventListener(type, (end) => ends.push(end.reason ?? 'ok'));`;

// The first button names a wallet that the parser reaches only after a script that it has to fetch.
const pageWith = (key) => `<!doctype html><html lang="en"><script src="/kit.js"></script>
  <gz-buy-button id="gift" for="shop" item="gift" once reward="gold:500"></gz-buy-button>
  <script src="/slow.js"></script>
  <gz-wallet id="shop" persist="${key}" balances="gold:120">
    <gz-currency-counter id="counter" effect="none"></gz-currency-counter>
    <gz-shop-item id="sword" item="sword" cost="gold:100"></gz-shop-item>
  </gz-wallet>`;

describe('a saved wallet in several tabs', () => {
  let site, tabs;
  let key = 0;

  before(async () => {
    const stdin = { contents: SCRIPT, resolveDir: process.cwd() };
    const options = { bundle: true, target: 'es2022', write: false, ignoreAnnotations: true };
    const kit = buildSync({ stdin, ...options, external: ['*/shared-coin-layer.js'] }).outputFiles[0].text;
    const files = { '/kit.js': kit, '/slow.js': '' };
    site = await serveToBrowser((path) => files[path] ?? pageWith(key));
  });
  after(() => site.close());

  beforeEach(() => void ([key, tabs] = [key + 1, []]));
  afterEach(async () => {
    const open = tabs.filter((tab) => !tab.isClosed());
    const errors = await Promise.all(open.map((tab) => tab.evaluate('errors')));
    await Promise.all(open.map((tab) => tab.close()));
    expect(errors.flat()).to.eql([]);
  });

  async function openTab() {
    const tab = await site.browser.newPage();
    tabs.push(tab);
    await tab.goto(`${site.origin}/index.html`);
    await tab.evaluate('counter.ready');
    return tab;
  }

  const openTwo = async () => [await openTab(), await openTab()];
  // A background tab has no frames to poll on.
  const until = (tab, condition) => tab.waitForFunction(condition, { polling: 10, timeout: 30_000 });
  const shows = (tab, gold) => until(tab, `counter.shown === ${gold}`);
  const look = (tab) => tab.evaluate('[counter.shown, shop.wallet.purchasedItems]');

  /** Runs code and leaves the page in the same task, before any transaction can end. */
  async function reloadAfter(tab, code) {
    await Promise.all([tab.waitForNavigation(), tab.evaluate(`${code}; location.reload()`)]);
    await tab.evaluate('counter.ready');
  }

  /** Runs code in each tab at the same moment, when none can have heard of the other. Returns how the purchases ended. */
  async function race(both, code) {
    const start = Date.now() + 100;
    await Promise.all(both.map((tab) => tab.evaluate(`while (Date.now() < ${start}); ${code}`)));
    await Promise.all(both.map((tab) => until(tab, 'shop.wallet.pending.size === 0')));
    return (await Promise.all(both.map((tab) => tab.evaluate('ends.splice(0)')))).flat().sort();
  }

  it('keeps what each tab earned and bought, and pays a gift once', async () => {
    const [a, b] = await openTwo();
    await a.bringToFront();
    await a.click('#gift');
    await a.click('#sword');
    await shows(a, 520);
    await b.evaluate('counter.collect(1)');
    await Promise.all([shows(a, 521), shows(b, 521)]);
    await b.bringToFront();
    await b.click('#gift');
    await reloadAfter(a, '');
    expect([await look(a), await b.evaluate('ends')]).to.eql([[521, ['gift', 'sword']], []]);
    expect(await b.$('#gift:state(sold-out)')).not.to.equal(null);
  });

  for (const confirm of ['undefined', '() => new Promise((answer) => setTimeout(answer, 20, true))'])
    it(`lets one of two tabs claim a gift, or spend the last coins, with ${confirm === 'undefined' ? 'no' : 'a'} confirm`, async () => {
      const both = await openTwo();
      for (const tab of both) await tab.evaluate(`void (shop.confirm = ${confirm})`);
      const purchase = (offer) => `void shop.wallet.purchase(${JSON.stringify(offer)})`;
      expect(await race(both, purchase({ cost: { gold: 100 } }))).to.eql(['funds', 'ok']);
      expect((await race(both, 'gift.click()')).filter((end) => end !== 'sold-out')).to.eql(['ok']);
      expect(await race(both, purchase({ item: 'hat', once: true, cost: { gold: 1 } }))).to.eql(['ok', 'sold-out']);
      await Promise.all(both.map((tab) => shows(tab, 519)));
    });

  it('keeps a purchase and a grant that a reload follows at once', async () => {
    const tab = await openTab();
    await reloadAfter(tab, 'gift.click(); sword.click(); counter.collect(1)');
    expect(await look(tab)).to.eql([521, ['gift', 'sword']]);
    await reloadAfter(tab, `addEventListener('pagehide', () => counter.collect(10))`);
    expect(await look(tab)).to.eql([531, ['gift', 'sword']]);
    await reloadAfter(tab, `document.addEventListener('visibilitychange', () => counter.collect(100))`);
    expect(await look(tab)).to.eql([631, ['gift', 'sword']]);
    expect(await tab.evaluate(`Object.keys(localStorage).filter((name) => name.includes('"${key}"'))`)).to.eql([]);
  });

  it('passes on what a tab earned as it was closed', async () => {
    const [a, b] = await openTwo();
    await b.evaluate(`addEventListener('pagehide', () => counter.collect(7))`);
    await b.close({ runBeforeUnload: true });
    await shows(a, 127);
    tabs.pop();
  });

  it('refunds no purchase of another tab for a server’s stale balances', async () => {
    const [a, b] = await openTwo();
    await a.evaluate('void shop.wallet.sync(new Promise((resolve) => (window.arrive = resolve)))');
    await b.evaluate('shop.wallet.purchase({ cost: { gold: 100 } })');
    await a.evaluate('arrive({ gold: 120, gems: 3 })');
    await until(b, `shop.wallet.balance('gems') === 3`);
    await Promise.all([shows(a, 20), shows(b, 20)]);
  });

  it('reports a store that is full, and keeps over a reload what it could not store', async () => {
    // Chromium remembers for a while how much room a store has, so this takes a profile that has stored nothing yet.
    const profile = await site.browser.createBrowserContext();
    const tab = await profile.newPage();
    tabs.push(tab);
    await tab.goto(`${site.origin}/slow.js`);
    const session = await tab.createCDPSession();
    const setQuota = (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
    await setQuota(100_000);
    await tab.goto(`${site.origin}/index.html`);
    await tab.evaluate(`shop.wallet.purchase({
      item: Array.from({ length: 30_000 }, Math.random).join(),
      reward: { gold: 5 },
    })`);
    expect((await tab.evaluate('errors')).join()).to.match(/cannot be saved.*quota/i);
    await setQuota(undefined);
    await reloadAfter(tab, '');
    expect((await look(tab))[0]).to.equal(125);
  });

  it('counts every grant and purchase once, while three tabs play and reload', async () => {
    const all = [...(await openTwo()), await openTab()];
    const plays = all.map(async (tab, index) => {
      const random = seededRandom(index + 1);
      let gain = 0;
      for (let step = 0; step < 30; step++) {
        const gold = 1 + Math.floor(random() * 40);
        const [kind, grant] = [random(), `counter.collect(${gold})`];
        if (kind < 0.5) {
          const { ok } = await tab.evaluate(`shop.wallet.purchase({ cost: { gold: ${gold * 2} } })`);
          gain -= ok ? gold * 2 : 0;
        } else {
          await (kind < 0.9 ? tab.evaluate(grant) : reloadAfter(tab, grant));
          gain += gold;
        }
      }
      return gain;
    });
    const total = (await Promise.all(plays)).reduce((sum, gain) => sum + gain, 120);
    await Promise.all(all.map((tab) => shows(tab, total)));
    expect((await look(await openTab()))[0]).to.equal(total);
  });
});
