import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { amountFormat } from '../../../components/game/currency/model/format.js';
import { Wheel } from '../../../components/game/currency/model/wheel.js';
import { holds } from '../../support/property.js';

const COMPACT = { notation: 'compact' };

describe('a counter’s format', () => {
  for (const [language, style, amount, text] of [
    ['en', COMPACT, 999n, '999'],
    ['en', COMPACT, 1999n, '1.9K'],
    ['en', COMPACT, 999_999n, '999K'],
    ['ja', COMPACT, 1_248_000n, '124万'],
    ['en', COMPACT, 1239n * 10n ** 400n, '1.23E403'],
    ['en', { ...COMPACT, decimals: 2 }, 199_999n, '1.9K'],
    ['en', { decimals: '2' }, 5n, '0.05'],
    ['de', { decimals: 2 }, 123_450n, '1.234,50'],
    ['en', { decimals: 2 }, 10n ** 22n + 1n, '100,000,000,000,000,000,000.01'],
    ['en', { decimals: 2 }, 1239n * 10n ** 400n, '1.23E401'],
    ['en', { pad: 6 }, 1200n, '001200'],
    ['en', { pad: 2 }, 1200n, '1200'],
    ['hi', { numberingSystem: 'deva' }, 1_248_000n, '१२,४८,०००'],
  ])
    it(`writes ${text} for ${JSON.stringify(style)} in ${language}`, () =>
      expect(amountFormat(language, style)(amount)).to.equal(text));

  it('never shortens a balance to more than it is, nor a price to less', () => {
    const [balance, price] = ['trunc', 'ceil'].map((rounding) => amountFormat('en', COMPACT, rounding));
    const read = (text) => Number(text.replace(/[KMBT]/, (unit) => `e${3 * ' KMBT'.indexOf(unit)}`));
    return holds(
      fc.property(fc.bigInt(0n, 10n ** 14n), (amount) => {
        expect(Number(amount)).to.be.within(read(balance(amount)), read(price(amount)));
        expect(read(balance(amount))).to.be.at.least(Number(amount) * 0.9);
      }),
    );
  });

  it('names a style that it cannot read', () => {
    for (const [name, value] of Object.entries({ notation: 'short', decimals: '-1', pad: '2.5', numberingSystem: 'x' }))
      expect(() => amountFormat('en', { [name]: value })).to.throw(`but is "${value}".`);
  });
});

describe('a rolling digit', () => {
  it('passes 9 on its way up from 8 to 1, passes 5 on its way down, and comes to rest', () => {
    const passed = [true, false].map((up) => {
      const wheel = new Wheel(8);
      const digits = new Set();
      for (wheel.turnTo(1, up); wheel.rolling; wheel.advance(0.001)) digits.add(Math.round(wheel.position) % 10);
      expect(wheel.position).to.equal(1);
      return [...digits].join('');
    });
    expect(passed).to.eql(['8901', '87654321']);
  });
});
