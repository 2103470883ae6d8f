import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseAmounts } from '../../../components/game/currency/model/amounts-text.js';
import { Wallet } from '../../../components/game/currency/model/wallet.js';
import { holds } from '../../support/property.js';

const MAX = Number.MAX_SAFE_INTEGER;
const rejection = (promise) =>
  promise.then(
    () => expect.fail('It resolved.'),
    (error) => error.message,
  );

describe('a wallet', () => {
  it('has 0 of a currency that it has never seen, whatever the name', () => {
    const wallet = new Wallet({ gold: 120 });
    expect(['gold', 'gems', 'constructor', '__proto__'].map((name) => wallet.balance(name))).to.eql([120, 0, 0, 0]);
  });

  it('takes strings of digits as numbers', async () => {
    const wallet = new Wallet({ gold: '120' });
    wallet.grant({ gold: '5' });
    await wallet.purchase({ cost: { gold: '25' }, reward: { gems: '007' } });
    expect(wallet.toJSON()).to.eql({ gold: 100, gems: 7 });
  });

  it('changes at once, before a purchase resolves', async () => {
    const wallet = new Wallet({ gold: 120, gems: 30 });
    const result = wallet.purchase({ item: 'pouch', cost: { gems: 10 }, reward: { gold: 500 } });
    expect(wallet.toJSON()).to.eql({ gold: 620, gems: 20 });
    expect(await result).to.eql({ ok: true });
  });

  it('sells all or nothing, and says what is missing', async () => {
    const wallet = new Wallet({ gold: 120, gems: 30 });
    const result = await wallet.purchase({ cost: { gold: 100, gems: 50, keys: 1 }, reward: { potions: 1 } });
    expect(result).to.eql({ ok: false, reason: 'funds', missing: { gems: 20, keys: 1 } });
    expect(wallet.toJSON()).to.eql({ gold: 120, gems: 30 });
  });

  it('does not let a reward pay for its own cost', async () => {
    const result = await new Wallet({ gold: 5 }).purchase({ cost: { gold: 10 }, reward: { gold: 100 } });
    expect(result).to.have.deep.property('missing', { gold: 5 });
  });

  for (const [amount, cause] of [
    [-1, 'must not be negative, but is -1'],
    [1.5, 'must be a whole number, but is 1.5'],
    [NaN, 'must be a whole number, but is NaN'],
    [Infinity, 'must be below 2^53, but is Infinity'],
    ['9007199254740993', 'must be below 2^53, but is "9007199254740993"'],
    ['1,000', 'string of digits, but is "1,000"'],
    ['1e3', 'string of digits, but is "1e3"'],
    ['', 'string of digits, but is ""'],
    [null, 'string of digits, but is null'],
    [true, 'string of digits, but is true'],
    [5n, 'not a bigint'],
    [{ toString: 1 }, 'but is an object'],
    [[5], 'but is a list'],
  ])
    it(`refuses an amount: ${cause}`, async () => {
      const wallet = new Wallet({ gems: 30 });
      const amounts = { gems: 1, gold: amount };
      expect(() => new Wallet(amounts)).to.throw(cause);
      expect(() => wallet.grant(amounts)).to.throw(cause);
      expect(await rejection(wallet.purchase({ cost: amounts })))
        .to.include('The cost of "gold"')
        .and.include(cause);
      expect(await rejection(wallet.purchase({ cost: { gems: 5 }, reward: amounts }))).to.include(cause);
      expect(wallet.toJSON()).to.eql({ gems: 30 });
    });

  it('gives nothing away for a cost that is not a plain object', async () => {
    for (const cost of [10, 'gems:10', null, [], new Map([['gems', 10]])])
      expect(await rejection(new Wallet().purchase({ cost, reward: { gold: 1 } }))).to.include('a plain object');
  });

  it('refuses a purchase that is no object, an item that is no string, and a grant of nothing', async () => {
    const wallet = new Wallet();
    expect(await rejection(wallet.purchase('sword'))).to.equal('A purchase must be an object, but is "sword".');
    expect(await rejection(wallet.purchase(null))).to.equal('A purchase must be an object, but is null.');
    expect(await rejection(wallet.purchase({ item: 7 }))).to.equal('An item must be a string, but is 7.');
    expect(() => wallet.grant(undefined)).to.throw('a plain object');
  });

  it('lists each item that it has bought, by the time that it tells a subscriber', async () => {
    const wallet = new Wallet({ gems: 10 });
    const heard = [];
    wallet.subscribe(() => heard.push(wallet.purchasedItems.join()));
    for (const [item, gems] of [
      ['hat', 4],
      ['hat', 4],
      ['sword', 9],
      ['tour', 0],
    ])
      await wallet.purchase({ item, cost: { gems } });
    wallet.purchasedItems = ['map'];
    expect(() => (wallet.purchasedItems = 'hat')).to.throw('purchasedItems must be a list, but is "hat".');
    expect(() => (wallet.purchasedItems = ['hat', null])).to.throw('An item must be a string, but is null.');
    expect([heard, wallet.purchasedItems]).to.eql([['hat', 'hat', 'hat,tour', 'map'], ['map']]);
  });

  it('refuses a balance that would pass 2^53, and keeps the cost', async () => {
    const wallet = new Wallet({ gold: MAX - 1, gems: 30 });
    expect(() => wallet.grant({ gems: 1, gold: 2 })).to.throw('"gold" must keep its balance below 2^53, but is 2');
    expect(await rejection(wallet.purchase({ cost: { gems: 5 }, reward: { gold: 2 } }))).to.include('2^53');
    expect(wallet.toJSON()).to.eql({ gold: MAX - 1, gems: 30 });
    await wallet.purchase({ cost: { gold: 9 }, reward: { gold: 10 } });
    expect(wallet.balance('gold')).to.equal(MAX);
  });

  it('tells a subscriber once for each change, until it unsubscribes', async () => {
    const wallet = new Wallet({ gems: 10 });
    const heard = [];
    const stop = wallet.subscribe(() => heard.push(wallet.toJSON()));
    await wallet.purchase({ cost: { gems: 10 }, reward: { gold: 5 } });
    await wallet.purchase({ cost: { gems: 10 } });
    wallet.grant({ gold: 0 });
    stop();
    wallet.grant({ gold: 1 });
    expect(heard).to.eql([{ gems: 0, gold: 5 }]);
  });

  it('reports a subscriber’s error apart from the purchase, which stands', async (context) => {
    const wallet = new Wallet({ gems: 10 });
    const later = context.mock.method(globalThis, 'queueMicrotask', () => {});
    wallet.subscribe(() => expect.fail('The save is full.'));
    const result = wallet.purchase({ cost: { gems: 4 } });
    later.mock.restore();
    expect(await result).to.eql({ ok: true });
    expect(later.mock.calls[0].arguments[0]).to.throw('The save is full.');
  });

  it('agrees with exact arithmetic after any purchases, and comes back from a save', () => {
    const amounts = fc.dictionary(fc.constantFrom('gold', 'gems', '__proto__'), fc.nat(50));
    return holds(
      fc.asyncProperty(fc.array(fc.record({ cost: amounts, reward: amounts })), async (purchases) => {
        const wallet = new Wallet();
        const ledger = new Map([
          ['gold', 0],
          ['gems', 0],
          ['__proto__', 0],
        ]);
        for (const { cost, reward } of purchases) {
          const affordable = Object.entries(cost).every(([name, amount]) => ledger.get(name) >= amount);
          expect((await wallet.purchase({ cost, reward })).ok).to.equal(affordable);
          if (!affordable) continue;
          for (const [name, amount] of Object.entries(cost)) ledger.set(name, ledger.get(name) - amount);
          for (const [name, amount] of Object.entries(reward)) ledger.set(name, ledger.get(name) + amount);
        }
        const restored = new Wallet(JSON.parse(JSON.stringify(wallet)));
        for (const [name, amount] of ledger) expect(restored.balance(name)).to.equal(amount);
      }),
    );
  });
});

describe('amounts in an attribute', () => {
  for (const [text, amounts] of Object.entries({
    'gold:120 gems:30': { gold: 120, gems: 30 },
    'gold:1,000': { gold: 1000 },
    'gold:1_000_000': { gold: 1e6 },
    'gold:1,000,gems:5': { gold: 1000, gems: 5 },
    ' gold : 120, gems: 30; ': { gold: 120, gems: 30 },
    '골드:5': { 골드: 5 },
    'gold:120,\n  gems:30\r\n': { gold: 120, gems: 30 },
    'gold:9,007,199,254,740,993': { gold: '9007199254740993' },
    '': {},
  }))
    it(`reads ${JSON.stringify(text)}`, () => expect(parseAmounts(text)).to.eql(amounts));

  for (const [text, cause] of Object.entries({
    'gold:1.000': 'is "1.000"',
    'gold:1,5': 'is "1,5"',
    'gold:1,0000': 'is "1,0000"',
    'gold:0,500': 'is "0,500"',
    'gold:1 000': '"000" in "gold:1 000" is not a currency with its amount',
    'gold:1, 000': '"000" in',
    'gold:5k': 'is "5k"',
    'gold:-5': 'is "-5"',
    'gold:': 'is ""',
    'gold=5': '"gold=5" in',
    '10': '"10" in',
    'gold:1 gold:2': 'names "gold" twice',
  }))
    it(`refuses "${text}"`, () => expect(() => parseAmounts(text)).to.throw(cause));

  it('reads a number as any language writes it, or refuses it', () =>
    holds(
      fc.property(fc.maxSafeNat(), fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'ar-EG'), (gold, language) => {
        let amounts;
        try {
          amounts = parseAmounts(`gold:${gold.toLocaleString(language)}`);
        } catch {
          return void expect(language).not.to.equal('en');
        }
        expect(amounts).to.eql({ gold });
      }),
    ));
});
