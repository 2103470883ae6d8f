import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { evaluate, formatNumber } from '../../../components/editor/fields/model/expression.js';
import { bestOption, findOptions } from '../../../components/editor/fields/model/search.js';
import { stepBy } from '../../../components/editor/fields/model/stepping.js';
import { readVector } from '../../../components/editor/fields/model/vector-text.js';
import { garbled, resultOrClearError } from '../../support/fuzz.js';
import { holds } from '../../support/property.js';

const languages = fc.constantFrom(...'en de de-CH fr es pt-BR ru tr hi bn th ko ja zh ar-EG fa my'.split(' '));

describe('any typed number', () => {
  const pieces = fc.constantFrom(..."0123456789.,()+-*/^e '٣٫１−×", 'e308', 'e-323', '000', '**', '('.repeat(90));
  const texts = fc.oneof(
    garbled('16*3+2', '-(1,5 + 2) / 4', '1.234,5', '1 234.5 px', '１２．５', '9e300*9'),
    fc.array(pieces, { maxLength: 12 }).map((each) => each.join('')),
  );

  it('is refused clearly, or is finite and reads back as it is shown', () => {
    holds(
      fc.property(texts, languages, (text, language) => {
        const value = resultOrClearError(() => evaluate(text, language, 'px'));
        if (value !== undefined) expect(evaluate(formatNumber(value, language), language)).to.equal(value);
      }),
      1000,
    );
  });

  it('may nest as deep as its length allows', () => {
    expect([evaluate(`${'('.repeat(99)}7${')'.repeat(99)}`), evaluate(`${'-'.repeat(199)}7`)]).to.eql([7, -7]);
  });

  it('has no part that is too large, and no power', () => {
    expect(() => evaluate('1/1e999')).to.throw('too large');
    expect(() => evaluate('9^9^9')).to.throw('"^" does not belong here');
  });
});

describe('any step', () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true });
  const limits = fc.record({ min: number, max: number, step: number, integer: fc.boolean() }, { requiredKeys: [] });
  const keys = fc.record({ shiftKey: fc.boolean(), altKey: fc.boolean() });

  it('gives a number that JSON can hold', () => {
    holds(fc.property(number, fc.integer(), limits, keys, (...step) => Number.isFinite(stepBy(...step))));
    expect(stepBy(1e308, 1, { step: 1e308 }, { shiftKey: true, altKey: false })).to.equal(Number.MAX_VALUE);
  });
});

describe("any text of a vector's attribute", () => {
  it('is two or three numbers, or says that it is not', () => {
    holds(
      fc.property(garbled('1 2', '1.5, 2, -3', '{"x": 1, "y": 2}'), (text) => {
        let vector;
        try {
          vector = readVector(text);
        } catch (error) {
          return /^"[^]{0,40}" is not two or three numbers/.test(error.message);
        }
        return /^xyz?$/.test(Object.keys(vector).join('')) && Object.values(vector).every(Number.isFinite);
      }),
    );
  });
});

describe('any search of a dropdown', () => {
  const options = ['Club', 'Épée', '칼 (a+)*'].map((label, index) => ({ value: `${index}`, label, group: label }));

  it('lists some of the options, and highlights one of those', () => {
    holds(
      fc.property(garbled('club', 'epe', '칼 ('), (query) => {
        const found = findOptions(options, query);
        expect(options).to.include.members(found);
        expect(bestOption(found, query)).to.be.within(0, Math.max(found.length - 1, 0));
      }),
    );
  });
});
