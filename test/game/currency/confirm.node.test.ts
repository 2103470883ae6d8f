import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Wallet } from '../../../components/game/currency/model/wallet.js';
import { holds } from '../../support/property.js';

const POUCH = { item: 'pouch', cost: { gems: 10 }, reward: { gold: 500 } };
const idle = () => new Promise(setImmediate);

/** A wallet whose server is the test: `asked` collects the requests, each with its `answer` and `fail`. */
function walletWithServer(balances, options) {
  const asked = [];
  const confirm = (request) => new Promise((answer, fail) => asked.push({ request, answer, fail }));
  return { wallet: new Wallet(balances, { ...options, confirm }), asked };
}

describe('a wallet whose server decides', () => {
  it('reserves the cost when it is called, so a double click cannot overspend', async () => {
    const { wallet, asked } = walletWithServer({ gems: 15 });
    const first = wallet.purchase(POUCH);
    expect([wallet.balance('gems'), wallet.available('gems'), wallet.toJSON()]).to.eql([15, 5, { gems: 15 }]);
    expect(await wallet.purchase(POUCH)).to.eql({ ok: false, reason: 'funds', missing: { gems: 5 } });
    asked[0].answer(true);
    expect(await first).to.eql({ ok: true });
    expect([wallet.toJSON(), wallet.available('gems'), asked.length]).to.eql([{ gems: 5, gold: 500 }, 5, 1]);
  });

  it('asks about one purchase at a time, in order, each with its own id', async () => {
    const { wallet, asked } = walletWithServer({ gems: 30 });
    const results = ['a', 'b', 'c'].map((item) => wallet.purchase({ ...POUCH, item }));
    for (const count of [1, 2, 3]) {
      await idle();
      expect(asked).to.have.length(count);
      asked.at(-1).answer(count !== 2);
    }
    expect((await Promise.all(results)).map(({ ok }) => ok)).to.eql([true, false, true]);
    expect(asked.map(({ request }) => request.item)).to.eql(['a', 'b', 'c']);
    expect(asked[0].request).to.eql({ ...POUCH, item: 'a', id: asked[0].request.id });
    expect(new Set(asked.map(({ request }) => request.id)).size).to.equal(3);
  });

  it('takes the server’s numbers where it gives them, and its own arithmetic elsewhere', async () => {
    const wallet = new Wallet({ gems: 30, keys: 1 }, { confirm: () => ({ balances: { gold: '550', keys: 4 } }) });
    await wallet.purchase(POUCH);
    expect(wallet.toJSON()).to.eql({ gems: 20, gold: 550, keys: 4 });
  });

  it('is declined by any other answer', async () => {
    const faulty = [null, [], { gold: -1 }, { gems: 20, gold: 0.5 }, { gold: 2 ** 53 }].map((balances) => ({
      balances,
    }));
    for (const answer of [false, undefined, null, 1, 'true', {}, { ok: true }, new Response('true'), ...faulty]) {
      const wallet = new Wallet({ gems: 30 }, { confirm: () => answer });
      expect(await wallet.purchase(POUCH)).to.eql({ ok: false, reason: 'declined' });
      expect([wallet.toJSON(), wallet.available('gems')]).to.eql([{ gems: 30 }, 30]);
    }
  });

  it('fails with an error for a throw, and goes on to the next purchase', async () => {
    const wallet = new Wallet({ gems: 30 }, { confirm: ({ item }) => item === 'pouch' || expect.fail() });
    const results = await Promise.all([wallet.purchase({ ...POUCH, item: 'broken' }), wallet.purchase(POUCH)]);
    expect(results).to.eql([{ ok: false, reason: 'error' }, { ok: true }]);
    expect(wallet.available('gems')).to.equal(20);
  });

  it('does not ask about a purchase whose funds an earlier answer took away', async () => {
    const { wallet, asked } = walletWithServer({ gems: 30 });
    const [, second] = [wallet.purchase(POUCH), wallet.purchase(POUCH)];
    await idle();
    asked[0].answer({ balances: { gems: 4 } });
    expect([await second, asked.length]).to.eql([{ ok: false, reason: 'funds', missing: { gems: 6 } }, 1]);
  });

  it('keeps room below 2^53 for a reward that is being confirmed', () => {
    const { wallet } = walletWithServer({ gems: 30, gold: Number.MAX_SAFE_INTEGER - 500 });
    void wallet.purchase(POUCH);
    expect(() => wallet.grant({ gold: 1 })).to.throw('2^53');
  });
});

describe('a sync', () => {
  it('replaces the currencies that it lists, at once when nothing is pending', () => {
    const wallet = new Wallet({ gold: 120, gems: 30 });
    void wallet.sync({ gold: 7, keys: '2' });
    expect(() => wallet.sync({ gold: 1, gems: -1 })).to.throw('"gems" must not be negative');
    expect(wallet.toJSON()).to.eql({ gold: 7, gems: 30, keys: 2 });
  });

  for (const [name, answer, balances] of [
    ['refunds nothing that a pending purchase then spends', true, { gems: 20, gold: 500, keys: 3 }],
    ['counts in full once a pending purchase is declined', false, { gems: 31, gold: 1, keys: 3 }],
  ])
    it(name, async () => {
      const { wallet, asked } = walletWithServer({ gems: 30 });
      void wallet.purchase(POUCH);
      const synced = wallet.sync({ gems: 31, gold: 1, keys: 3 });
      await idle();
      expect(wallet.toJSON()).to.eql({ gems: 30 });
      asked[0].answer(answer);
      await synced;
      expect(wallet.toJSON()).to.eql(balances);
    });

  describe('that is given the promise of an answer', () => {
    /** Starts a sync, and returns the function that lets its answer arrive. */
    function slowSync(wallet, balances) {
      let arrive;
      const synced = wallet.sync(new Promise((resolve) => (arrive = () => resolve(balances))));
      return () => (arrive(), synced);
    }

    for (const confirm of [() => true, undefined])
      it(`refunds no purchase that began and ended meanwhile, ${confirm ? 'with' : 'without'} confirm`, async () => {
        const wallet = new Wallet({ gems: 30 }, { confirm });
        const arrive = slowSync(wallet, { gems: 30, gold: 0, keys: 3 });
        await wallet.purchase(POUCH);
        wallet.grant({ keys: 9 });
        await arrive();
        expect(wallet.toJSON()).to.eql({ gems: 20, gold: 500, keys: 3 });
        await slowSync(wallet, { gems: 25 })();
        expect(wallet.balance('gems')).to.equal(25);
      });

    it('gives way to a later sync that overtakes it, and not to an earlier one', async () => {
      const wallet = new Wallet();
      const [first, second, third] = [{ gold: 1, gems: 1 }, { gold: 2 }, { gems: 3 }].map((balances) =>
        slowSync(wallet, balances),
      );
      await second();
      await first();
      expect(wallet.toJSON()).to.eql({ gold: 2, gems: 1 });
      await third();
      expect(wallet.toJSON()).to.eql({ gold: 2, gems: 3 });
    });

    it('rejects, and holds nothing up, when the answer fails or is no balances', async () => {
      const wallet = new Wallet({ gems: 30 }, { confirm: () => true });
      const syncs = [Promise.reject(new Error('Offline')), Promise.resolve(null)].map((answer) => wallet.sync(answer));
      expect((await Promise.allSettled(syncs)).map(({ reason }) => reason.message)).to.eql([
        'Offline',
        'The balance must be a plain object such as { gold: 10 }, but is null.',
      ]);
      expect(await wallet.purchase(POUCH)).to.eql({ ok: true });
    });
  });
});

describe('a bigint wallet', () => {
  it('is exact at any size, and gives strings to its server and its save', async () => {
    const { wallet, asked } = walletWithServer({ gold: 10n ** 30n }, { bigint: true });
    wallet.grant({ gold: 1 });
    const result = wallet.purchase({ cost: { gold: `1${'0'.repeat(29)}` }, reward: { gems: 2n } });
    await idle();
    expect(asked[0].request).to.deep.include({ cost: { gold: `1${'0'.repeat(29)}` }, reward: { gems: '2' } });
    asked[0].answer(true);
    await result;
    expect(wallet.toJSON()).to.eql({ gold: `9${'0'.repeat(28)}1`, gems: '2' });
    const restored = new Wallet(JSON.parse(JSON.stringify(wallet)), { bigint: true });
    expect([restored.balance('gold'), restored.available('keys')]).to.eql([9n * 10n ** 29n + 1n, 0n]);
    expect(await restored.purchase({ cost: { gems: 5 } })).to.have.deep.property('missing', { gems: 3n });
  });

  it('refuses a number that has already lost digits, and its save is refused by a plain wallet', () => {
    expect(() => new Wallet({ gold: 1e21 }, { bigint: true })).to.throw('below 2^53, but is 1e+21');
    expect(() => new Wallet(new Wallet({ gold: 10n ** 21n }, { bigint: true }).toJSON())).to.throw('below 2^53');
  });
});

describe('any mix of grants, purchases, syncs and late, declined or thrown answers', () => {
  const CURRENCIES = ['gold', 'gems', 'keys'];
  const amounts = (max) => fc.dictionary(fc.constantFrom(...CURRENCIES), fc.nat(max));
  const reply = fc.oneof(fc.constantFrom(true, true, false, 'nonsense', 'throw'), fc.record({ balances: amounts(60) }));
  const step = fc.oneof(
    fc.record({ grant: amounts(30) }),
    fc.record({ sync: amounts(60) }),
    { weight: 3, arbitrary: fc.record({ cost: amounts(25), reward: amounts(25) }) },
    { weight: 2, arbitrary: fc.record({ reply }) },
  );

  /** A sync after a lost answer depends on what the server really did. lost-answer.node.test.ts has such a server. */
  const stories = fc
    .tuple(fc.array(step, { maxLength: 40, size: 'max' }), fc.boolean())
    .map(([steps, losesAnswers]) => steps.filter(({ sync, reply }) => (losesAnswers ? !sync : reply !== 'throw')));

  /** The rules again, as a plain list that is worked through by hand. */
  class Ledger {
    balances = { gold: 40, gems: 40, keys: 40 };
    queue = [];
    results = new Map();

    available = (name) =>
      Math.max(
        0,
        this.queue.reduce((left, { cost }) => left - (cost?.[name] ?? 0), this.balances[name]),
      );

    grant(reward) {
      for (const [name, amount] of Object.entries(reward)) this.balances[name] += amount;
    }

    purchase(order) {
      if (Object.entries(order.cost).some(([name, amount]) => amount > this.available(name)))
        this.results.set(order.item, 'funds');
      else this.queue.push(order);
    }

    reply(answer) {
      const { item, cost, reward } = this.queue.shift();
      const confirmed = answer === true || answer.balances;
      this.results.set(item, confirmed ? 'ok' : answer === 'throw' ? 'error' : 'declined');
      if (!confirmed) return;
      for (const name of CURRENCIES) {
        const told = answer.balances?.[name];
        if (!cost[name] && !reward[name] && told === undefined) continue;
        this.balances[name] = told ?? this.balances[name] - (cost[name] ?? 0) + (reward[name] ?? 0);
        for (const { sync } of this.queue) delete sync?.[name];
      }
    }

    /** Goes on until a purchase has to be asked about. */
    advance() {
      for (let next; (next = this.queue[0]); this.queue.shift()) {
        if (next.sync) Object.assign(this.balances, next.sync);
        else if (next.asked || CURRENCIES.every((name) => (next.cost[name] ?? 0) <= this.balances[name]))
          return void (next.asked = true);
        else this.results.set(next.item, 'funds');
      }
    }
  }

  it('leaves no balance negative, no purchase applied twice or in part, and no reserve', () =>
    holds(
      fc.asyncProperty(stories, fc.boolean(), async (steps, bigint) => {
        const ledger = new Ledger();
        const { wallet, asked } = walletWithServer({ ...ledger.balances }, { bigint });
        const results = new Map();
        let lowest = 0;
        wallet.subscribe(() => (lowest = Math.min(lowest, ...Object.values(wallet.toJSON()))));
        const each = (read) => CURRENCIES.map((name) => Number(read(name)));

        async function take({ grant, sync, cost, reward, reply }, item) {
          if (grant) {
            wallet.grant(grant);
            ledger.grant(grant);
          } else if (sync) {
            void wallet.sync(sync);
            ledger.queue.push({ sync: { ...sync } });
          } else if (cost) {
            void wallet.purchase({ item, cost, reward }).then(({ reason = 'ok' }) => results.set(item, reason));
            ledger.purchase({ item, cost, reward });
          } else if (ledger.queue.length > 0) {
            asked.shift()[reply === 'throw' ? 'fail' : 'answer'](reply);
            ledger.reply(reply);
          }
          ledger.advance();
          await idle();
          expect(each((name) => wallet.balance(name))).to.eql(Object.values(ledger.balances));
          expect(each((name) => wallet.available(name))).to.eql(each(ledger.available));
          expect(asked.map(({ request }) => request.item)).to.eql(ledger.queue.slice(0, 1).map(({ item }) => item));
          expect(results).to.eql(ledger.results);
        }

        for (const [index, step] of steps.entries()) await take(step, `item ${index}`);
        while (ledger.queue.length > 0) await take({ reply: true });
        expect(each((name) => wallet.available(name))).to.eql(each((name) => wallet.balance(name)));
        expect([lowest, results.size]).to.eql([0, steps.filter(({ cost }) => cost).length]);
      }),
    ));
});
