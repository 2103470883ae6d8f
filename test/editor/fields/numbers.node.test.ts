import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { evaluate, evaluateExactly, formatNumber } from '../../../components/editor/fields/model/expression.js';
import { constrain, stepBy } from '../../../components/editor/fields/model/stepping.js';
import { holds } from '../../support/property.js';

describe('typed numbers', () => {
  const read = [
    ['16*3+2', 50],
    [' -(2 + 3) * 4 / -8 ', 2.5],
    ['0.1+0.2', 0.3],
    ['0.1*3', 0.3],
    ['1.1-1', 0.1],
    ['1,5', 1.5],
    ['1.5', 1.5, 'de'],
    ['1,125', 1.125, 'de'],
    ['0,125', 0.125],
    ['.5', 0.5],
    ['1e3', 1000],
    ['１２．５＊２', 25],
    ['٣٫٥', 3.5],
    ['−4×2', -8],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['1,000,000', 1e6],
    ['12\u00a0000', 12000],
    ['-0', 0],
  ];
  for (const [text, value, language] of read) {
    it(`reads "${text}" in ${language ?? 'en'} as ${value}`, () => expect(evaluate(text, language)).to.eql(value));
  }

  const refused = [
    ['', 'Type a number'],
    ['fast', '"fast" is not a number'],
    ['12abc', '"abc" does not belong here'],
    ['2²', '"²" does not belong here'],
    ['1.2.3', 'is not a number'],
    ['3+', 'A number is missing'],
    ['(3', 'closing bracket'],
    ['1/0', 'divides by zero'],
    ['1e999', 'too large'],
    ['1e999-1e999', 'too large'],
    ['1,000', 'could mean 1000 or 1.000'],
    ['1.000', 'could mean 1000 or 1,000', 'de'],
    ['('.repeat(5000), 'longer than 200'],
  ];
  for (const [text, message, language] of refused) {
    it(`refuses "${text.slice(0, 12)}": ${message}`, () => expect(() => evaluate(text, language)).to.throw(message));
  }

  it('keeps every digit of a 64-bit integer, also in arithmetic', () => {
    const typed = ['76 561 198 000 000 001', '76561197960265728+22202', '-9007199254740993*2/2', '9007199254740993-3'];
    const values = [76561198000000001n, 76561197960287930n, -9007199254740993n, 9007199254740990];
    expect(typed.map((text) => evaluateExactly(text))).to.eql(values);
  });

  it("ignores the field's own unit", () => expect(evaluate('12 px', 'en', 'px')).to.equal(12));

  it('reads back every number as it is shown', () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true });
    const language = fc.constantFrom('en', 'de', 'fr', 'ko', 'ar-EG', 'fa');
    holds(fc.property(number, language, (value, tag) => evaluate(formatNumber(value, tag), tag) === value));
  });
});

describe('stepping', () => {
  const plain = { shiftKey: false, altKey: false };

  it('leaves no float tail', () => {
    expect(stepBy(0.2, 1, { step: 0.1 }, plain)).to.equal(0.3);
    expect(stepBy(0.2, 1, {}, { ...plain, altKey: true })).to.equal(0.3);
    expect(stepBy(1.005, 3, { step: 0.1 }, { ...plain, shiftKey: true })).to.equal(4.005);
  });

  it('moves a 64-bit integer by whole steps, up to the largest that a schema can name', () => {
    const limits = { step: 0.1, max: 2 ** 64 };
    expect(stepBy(2n ** 64n - 2n, 1, limits, plain)).to.equal(2n ** 64n - 1n);
    expect(constrain(2n ** 65n, limits)).to.equal(2 ** 64);
  });

  it('keeps a whole number whole, and within its limits', () => {
    expect(stepBy(4, 1, { integer: true }, { ...plain, altKey: true })).to.equal(5);
    expect(constrain(99, { integer: true, max: 7.5 })).to.equal(7);
  });
});
