// The manual's page, its script and its server, run as they are written. Between them stands a network that misbehaves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { exampleWith } from '../../docs/manual.js';
import { serveToBrowser } from '../../support/serve.mjs';

const example = (text) => exampleWith('docs/currency.md', text);
const [, imports, markup] = /<script type="module">(.*)<\/script>(.*)/s.exec(example('<script'));

function bundle(code, options) {
  const contents = code.replace(/'gizmokit\/(.*)'/g, "'./components/$1.ts'");
  const stdin = { contents, resolveDir: process.cwd() };
  const common = { bundle: true, format: 'esm', target: 'es2022', write: false, ignoreAnnotations: true };
  return buildSync({ stdin, ...common, ...options }).outputFiles[0].text;
}

/** The manual's server, on a free port in place of its own. */
async function startServer(code) {
  const child = spawn(process.execPath, ['--input-type=module'], { stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.end(
    code.replace('listen(8787, "127.0.0.1"', 'listen(0, "127.0.0.1", function () { console.log(this.address().port) }'),
  );
  const port = await new Promise((listening, failed) => {
    child.stdout.once('data', listening);
    child.once('exit', () => failed(new Error('The server has stopped.')));
  });
  return { url: `http://127.0.0.1:${Number.parseInt(port)}`, stop: () => child.kill() };
}

describe('a shop whose purchases a real server confirms', () => {
  const CORS = { 'access-control-allow-origin': '*', connection: 'close' };
  let serverCode, site, network, server, page;
  /** What the network does with a purchase, and with a request for the balances. */
  let carry, carryBalances;
  let ids;

  const pass = async ({ response, forward }) => response.writeHead(200, CORS).end(await forward());
  const reply = (status, body) => (exchange) => exchange.response.writeHead(status, CORS).end(body);
  const drop = ({ response }) => response.destroy();
  const dropAfterCharging = ({ response, forward }) => forward().then(() => response.destroy());

  before(async () => {
    serverCode = bundle(example('// server.mjs'), { external: ['node:*'] });
    network = createServer(async (request, response) => {
      const body = (await text(request)) || undefined;
      const forward = async () => (await fetch(server.url, { method: request.method, body })).text();
      if (body) ids.push(JSON.parse(body).id);
      await (body ? carry : carryBalances)({ response, forward });
    });
    await once(network.listen(0, '127.0.0.1'), 'listening');
    const script = example('// shop.js').replace('8787', network.address().port);
    const files = {
      '/index.html': `<!doctype html><html lang="en">${markup}<script type="module" src="shop.js"></script>`,
      '/shop.js': bundle(`${imports}${script} window.sync = sync;`, { external: ['*/shared-coin-layer.js'] }),
    };
    site = await serveToBrowser((path) => files[path]);
    page = await site.browser.newPage();
    // No coins fly, so their code is left out of the page.
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  });

  beforeEach(async () => {
    [carry, carryBalances, ids] = [pass, pass, []];
    server = await startServer(serverCode);
    await page.goto(`${site.origin}/index.html`);
    await page.waitForFunction('window.sync !== undefined');
    // No message expires and no request times out, however slow the machine is.
    await page.evaluate(`window.setTimeout = () => 0;
      AbortSignal.timeout = () => undefined;
      window.ends = [];
      for (const type of ['gz-purchase', 'gz-purchase-failed']) addEventListener(type, (end) => ends.push(end.reason ?? 'ok'))`);
  });

  afterEach(async () => {
    await page.waitForNetworkIdle({ idleTime: 0 });
    server?.stop();
  });

  after(async () => {
    await site.close();
    network.close();
  });

  const look = () =>
    page.$eval('gz-wallet', (shop) => ({
      gold: shop.querySelector('gz-currency-counter').shown,
      gems: [shop.wallet.balance('gems'), shop.wallet.available('gems')],
      card: shop.querySelector('gz-shop-item:state(busy)')
        ? 'busy'
        : shop.querySelector('gz-shop-item').shadowRoot.querySelector('[role=status]').textContent.trim(),
    }));
  const ends = async (count) => (await page.waitForFunction(`ends.length === ${count} && ends`)).jsonValue();
  const onServer = async () => (await fetch(server.url)).json();

  it('keeps the card busy and the cost reserved while the server is slow, and sells once for a double click', async () => {
    const held = new Promise((hold) => (carry = hold));
    await page.click('gz-shop-item', { count: 2 });
    const exchange = await held;
    expect(await look()).to.eql({ gold: 120, gems: [30, 20], card: 'busy' });
    await pass(exchange);
    expect(await ends(1)).to.eql(['ok']);
    expect(await look()).to.eql({ gold: 620, gems: [20, 20], card: '' });
    expect([ids.length, await onServer()]).to.eql([1, { gold: 620, gems: 20 }]);
  });

  it('gives nothing to a player who has changed the wallet, which then agrees with the server again', async () => {
    await page.$eval('gz-wallet', (shop) => shop.wallet.grant({ gems: 1000 }));
    await page.$eval('gz-wallet', (shop) =>
      Promise.all(['pouch', 'pouch', 'pouch', 'pouch', 'sword'].map((item) => shop.wallet.purchase({ item }))),
    );
    expect(await ends(5)).to.eql(['ok', 'ok', 'ok', 'declined', 'declined']);
    expect(await look()).to.deep.include({ gold: 1620, gems: [0, 0] });
  });

  it('changes nothing, and says why, when the server refuses, answers nonsense or drops the connection', async () => {
    const cases = [
      ['declined', reply(200, 'false')],
      ['declined', reply(200, '{"ok":true}')],
      ['declined', reply(200, '{"balances":{"gold":620,"gems":"lots"}}')],
      ['error', reply(200, '<h1>Sign in to the Wi-Fi</h1>')],
      ['error', reply(500, 'true')],
      ['error', drop],
    ];
    for (const [index, [reason, fault]] of cases.entries()) {
      carry = fault;
      await page.click('gz-shop-item');
      expect((await ends(index + 1)).at(-1)).to.equal(reason);
      const card = reason === 'error' ? 'The purchase could not be confirmed' : 'Purchase declined';
      expect(await look()).to.eql({ gold: 120, gems: [30, 30], card });
    }
  });

  it('charges once when the answer is lost and the page asks again', async () => {
    carry = (exchange) => (ids.length === 1 ? dropAfterCharging : pass)(exchange);
    await page.click('gz-shop-item');
    expect(await ends(1)).to.eql(['ok']);
    expect(await look()).to.eql({ gold: 620, gems: [20, 20], card: '' });
    expect([ids, await onServer()]).to.eql([[ids[0], ids[0]], { gold: 620, gems: 20 }]);
  });

  it('refunds nothing for balances that were read before a purchase, and arrive after it', async () => {
    const held = new Promise((hold) => (carryBalances = hold));
    await page.evaluate('void (window.synced = sync())');
    const { response, forward } = await held;
    const stale = await forward();
    await page.click('gz-shop-item');
    expect(await ends(1)).to.eql(['ok']);
    response.writeHead(200, CORS).end(stale);
    await page.evaluate('synced');
    expect([JSON.parse(stale), await look()]).to.eql([
      { gold: 120, gems: 30 },
      { gold: 620, gems: [20, 20], card: '' },
    ]);
  });

  it('catches up with a lost charge while a second purchase is answered `true`', async () => {
    carry = async (exchange) => {
      if (ids.at(-1) === ids[0]) return dropAfterCharging(exchange);
      await exchange.forward();
      reply(200, 'true')(exchange);
    };
    await page.$eval('gz-wallet', (shop) => {
      for (const offer of shop.querySelectorAll('[item]')) offer.click();
    });
    expect(await ends(2)).to.eql(['error', 'ok']);
    await page.waitForFunction(`document.querySelector('gz-currency-counter').shown === 1120`);
    expect([(await look()).gems, await onServer()]).to.eql([[10, 10], { gold: 1120, gems: 10 }]);
  });

  it('catches up with a charge whose answers were all lost', async () => {
    carry = dropAfterCharging;
    await page.click('gz-shop-item');
    expect(await ends(1)).to.eql(['error']);
    await page.waitForFunction(`document.querySelector('gz-currency-counter').shown === 620`);
    expect([(await look()).gems, await onServer()]).to.eql([[20, 20], { gold: 620, gems: 20 }]);
  });
});
