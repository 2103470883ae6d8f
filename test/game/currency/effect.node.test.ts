import { describe, it } from 'node:test';
import { expect } from 'chai';
import { coinPresets, readEffect } from '../../../components/game/currency/model/effect.js';
import { coinEffectSchema } from '../../../components/formats/coin-effect.js';

const fields = Object.entries(coinEffectSchema.properties);

describe('an effect', () => {
  it('keeps the default of each field that it leaves out', () => {
    expect(readEffect({ count: 200, spin: undefined })).to.eql({ ...coinPresets.burst, count: 200 });
    expect(readEffect('fountain')).to.equal(coinPresets.fountain);
  });

  it('has the defaults and the limits that its schema gives the inspector', () => {
    expect(Object.fromEntries(fields.map(([name, field]) => [name, field.default]))).to.eql(coinPresets.burst);
    for (const preset of Object.values(coinPresets)) expect(readEffect({ ...preset })).to.eql(preset);
    for (const [name, { type, minimum, maximum }] of fields.filter(([, field]) => 'minimum' in field)) {
      for (const good of [minimum, maximum]) expect(readEffect({ [name]: good })[name]).to.equal(good);
      for (const bad of [minimum - 0.001, maximum + 0.001, NaN, ...(type === 'integer' ? [minimum + 0.5] : [])])
        expect(() => readEffect({ [name]: bad })).to.throw(`from ${minimum} to ${maximum}, but is ${bad}.`);
    }
  });

  it('is refused with the name of what is misspelt', () => {
    expect(() => readEffect('fontain')).to.throw(/"fountain".*but is "fontain"/);
    expect(() => readEffect({ gravty: 1 })).to.throw(/gravity.*but is "gravty"/);
    expect(() => readEffect({ count: '80' })).to.throw('"count" must be a number, but is "80".');
  });
});
