import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseAmount, parseAmounts } from '../../../components/game/currency/model/amounts-text.js';
import { Burst } from '../../../components/game/currency/model/burst.js';
import { coinPresets, readEffect, spendingEffect } from '../../../components/game/currency/model/effect.js';
import { amountFormat } from '../../../components/game/currency/model/format.js';
import {
  readGamesSave,
  readStoredWallet,
  writeStoredWallet,
} from '../../../components/game/currency/model/stored-wallet.js';
import { Wallet } from '../../../components/game/currency/model/wallet.js';
import { particlesAt } from '../../../components/stage/model/particles.js';
import { assertClear, garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holdsAccepting } from '../accepting.js';

const SAVE = { gold: 120, gems: '30', keys: 0, stars: Number.MAX_SAFE_INTEGER };
const POUCH = { item: 'pouch', cost: { gems: 10 }, reward: { gold: '500', keys: 1 } };

const cycle = {};
cycle.gold = cycle;
/** What code can pass, and JSON cannot hold. */
const unwritable = fc.constantFrom(
  undefined,
  5n,
  -5n,
  10n ** 400n,
  Symbol('gold'),
  () => 5,
  new Date(0),
  cycle,
  Object.create(null),
);
const fromCode = (valid) =>
  fc.oneof(
    { weight: 6, arbitrary: mutated(valid) },
    unwritable,
    fc.tuple(fc.constantFrom(...Object.keys(valid)), unwritable).map(([key, odd]) => ({ ...valid, [key]: odd })),
  );

/** Its balances are amounts, none is reserved, they come back from a save, and all can be spent. */
async function expectWorking(wallet, bigint) {
  const saved = wallet.toJSON();
  for (const [currency, amount] of Object.entries(saved)) {
    expect(`${amount}`).to.match(/^\d+$/);
    expect(`${wallet.available(currency)}`).to.equal(`${amount}`);
  }
  const restored = new Wallet(JSON.parse(JSON.stringify(wallet)), { bigint });
  restored.purchasedItems = JSON.parse(JSON.stringify(wallet.purchasedItems));
  expect(JSON.stringify(restored)).to.equal(JSON.stringify(saved));
  expect(await restored.purchase({ cost: saved })).to.eql({ ok: true });
  expect(Object.values(restored.toJSON()).filter(Number)).to.eql([]);
}

async function opensOrIsRefused(read, bigint, accept) {
  const wallet = resultOrClearError(() => new Wallet(read(), { bigint }));
  if (!wallet) return;
  if (Object.keys(wallet.toJSON()).length > 0) accept();
  await expectWorking(wallet, bigint);
}

describe('any input gives a result that works, or a clear error', () => {
  it('as `balances`, `cost` or `reward`', () => {
    const text = garbled('gold:120 gems:30', ' gold : 1,000, 골드:1_000_000;\nkeys:9007199254740993');
    return holdsAccepting(18, (accept) =>
      fc.asyncProperty(fc.oneof(text, fromCode(SAVE)), fc.boolean(), (value, bigint) =>
        opensOrIsRefused(() => parseAmounts(value), bigint, accept),
      ),
    );
  });

  it('as a counter’s `value`', () =>
    holdsAccepting(14, (accept) =>
      fc.property(fc.oneof(garbled('1,200', '7'), mutated(7), unwritable), fc.boolean(), (value, big) => {
        const amount = resultOrClearError(() => parseAmount(value, 'The amount', big));
        if (amount === undefined) return;
        accept();
        expect(`${amount}`).to.equal(`${value}`.replace(/[\s,_]/g, '').replace(/^0+\B/, ''));
      }),
    ));

  it('as a saved wallet', () => {
    const parsed = (text) => {
      try {
        return JSON.parse(text);
      } catch {
        return text;
      }
    };
    const saves = fc.oneof(fromCode(SAVE), garbled(JSON.stringify(SAVE)).map(parsed));
    return holdsAccepting(13, (accept) =>
      fc.asyncProperty(saves, fc.boolean(), (save, bigint) => opensOrIsRefused(() => save, bigint, accept)),
    );
  });

  it('as the save of `persist`, or the one that it takes over', () => {
    const visits = [{ id: 'a', last: 1, refused: [], settled: [['gold', 5]] }];
    const stored = { format: 'gizmokit/wallet', version: 1, balances: SAVE, items: ['hat'], visits };
    return holdsAccepting(44, (accept) =>
      fc.property(mutated(stored), mutated({ balances: SAVE, items: ['hat'] }), (ours, theirs) => {
        for (const read of [() => readStoredWallet(ours), () => readGamesSave(JSON.stringify(theirs))]) {
          const save = resultOrClearError(read);
          if (!save) continue;
          accept();
          expect(readStoredWallet(writeStoredWallet(save))).to.eql(save);
        }
      }),
    );
  });

  it('as a grant, a sync, a purchase or the purchased items, where a refusal changes nothing', () => {
    const call = fc.oneof(
      fc.tuple(fc.constantFrom('grant', 'sync'), fromCode({ gold: 5, stars: 0 })),
      fc.tuple(fc.constant('purchase'), fromCode(POUCH)),
      fc.tuple(fc.constant('purchasedItems'), fc.oneof(mutated(['hat', 'map']), unwritable)),
    );
    return holdsAccepting(18, (accept) =>
      fc.asyncProperty(call, fc.boolean(), async ([name, value], bigint) => {
        const wallet = new Wallet(SAVE, { bigint });
        const before = wallet.toJSON();
        try {
          await (name === 'purchasedItems' ? (wallet[name] = value) : wallet[name](value));
          accept();
        } catch (error) {
          assertClear(error.message);
          expect([wallet.toJSON(), wallet.purchasedItems]).to.eql([before, []]);
        }
        await expectWorking(wallet, bigint);
      }),
    );
  });

  it('as a server’s answer, where a declined purchase changes nothing', () =>
    holdsAccepting(18, (accept) =>
      fc.asyncProperty(fromCode({ balances: SAVE }), fc.boolean(), async (answer, bigint) => {
        const wallet = new Wallet({ gems: 30 }, { bigint, confirm: () => answer });
        const before = wallet.toJSON();
        const causes = [];
        wallet.outcomes.add(({ error }) => error && causes.push(error.message));
        const { ok, reason } = await wallet.purchase(POUCH);
        causes.forEach(assertClear);
        if (ok) accept();
        else expect([reason, wallet.toJSON()]).to.eql(['declined', before]);
        expect(wallet.purchasedItems).to.eql(ok ? ['pouch'] : []);
        await expectWorking(wallet, bigint);
      }),
    ));

  it('as an effect, whose coins are always somewhere and all land', () => {
    const extreme = {
      count: 5000,
      spread: 2000,
      glide: 0.01,
      gravity: -1e4,
      delay: 5,
      stagger: 0,
      pull: 0.05,
      trail: 12,
    };
    const effects = fc.oneof(fromCode(coinPresets.fountain), mutated(extreme, { count: 1 }), garbled('stream'));
    return holdsAccepting(8, (accept) =>
      fc.property(effects, (value) => {
        const read = resultOrClearError(() => readEffect(value));
        if (read) accept();
        for (const effect of read ? [read, spendingEffect(read)] : []) {
          const burst = new Burst(effect.count, { x: 400, y: 600 }, effect);
          const check = ({ x, y, turn, size, rotation, alpha }) => {
            if (!(Number.isFinite(x + y + size + rotation) && turn >= 0 && turn <= 1 && alpha >= 0 && alpha <= 1))
              expect.fail(`No pose: ${[x, y, turn, size, rotation, alpha]}`);
          };
          expect(burst.duration).to.be.at.most(15.001);
          for (let step = 0; step < 8; step++) {
            burst.eachCoin(check);
            burst.eachSparkle(160, check);
            burst.advance(burst.duration / 7.9);
          }
          expect(burst.flying).to.equal(0);
        }
      }),
    );
  });

  it('as a number format, which writes any amount in digits, and not too many', () => {
    const styles = fc.oneof(
      fromCode({ notation: 'compact', decimals: '2', pad: 6, numberingSystem: 'deva' }),
      fc.record({
        notation: fc.constantFrom('standard', 'compact'),
        decimals: fc.oneof(fc.nat(19), garbled('2')),
        pad: fc.nat(21),
        numberingSystem: fc.constantFrom(...Intl.supportedValuesOf('numberingSystem')),
      }),
    );
    const amounts = fc.tuple(fc.bigInt(0n, 999n), fc.bigInt(0n, 700n)).map(([digits, zeros]) => digits * 10n ** zeros);
    return holdsAccepting(49, (accept) =>
      fc.property(styles, fc.constantFrom('en', 'ko', 'ar-EG', 'de-CH'), amounts, (style, language, amount) => {
        const format = resultOrClearError(() => amountFormat(language, { ...style }));
        if (!format) return;
        accept();
        const glyphs = [...format(amount)];
        expect(new Set(format.digits).size).to.equal(10);
        expect(glyphs.filter((glyph) => format.digits.includes(glyph))).to.have.length.within(1, 308 + 19);
      }),
    );
  });

  it('as the payload of particles', () => {
    const payload = {
      offset: { x: 5, y: -8 },
      color: 'red',
      count: 9,
      size: 2,
      speed: 80,
      angle: 9,
      gravity: 9,
      duration: 1,
    };
    return holdsAccepting(41, (accept) =>
      fc.property(fromCode(payload), fc.constantFrom(-0.1, 0, 0.3, 1e300, NaN), (effect, seconds) => {
        const particles = particlesAt(effect, seconds);
        if (particles.length > 0) accept();
        expect(particles.length).to.be.at.most(seconds >= 0 ? 500 : 0);
        const isDrawable = ({ x, y, size, alpha }) => Number.isFinite(x + y) && size >= 0 && alpha > 0 && alpha <= 1;
        expect(particles.filter((particle) => !isDrawable(particle))).to.eql([]);
      }),
    );
  });
});

describe('input that once went wrong', () => {
  it('a million spaces in an attribute', () =>
    expect(parseAmounts(`gold:1${' '.repeat(1e6)}gems:2`)).to.eql({ gold: 1, gems: 2 }));

  it('a format that only looks right as text', () => {
    expect(() => amountFormat('en', { notation: ['compact'] })).to.throw('but is a list');
    expect(() => amountFormat('en', { pad: { toString: 1 } })).to.throw('but is an object');
  });

  it('particles of no payload, before their time, or beyond all numbers', () => {
    expect(particlesAt(null, 0)).to.have.length(12);
    expect(particlesAt({ duration: -1 }, -0.1)).to.eql([]);
    expect(particlesAt({ angle: 1e308 }, 0.1)).to.eql([]);
    expect(particlesAt({ count: 1, size: -1 }, 0)[0].size).to.equal(0);
  });
});
