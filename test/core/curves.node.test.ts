import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument, evaluateCurve, sampleGradient } from '../../components/runtime.js';
import { holds } from '../support/property.js';

const key = (t, value, slopes = {}) => ({ t, value, ...slopes });

describe('evaluateCurve', () => {
  it('eases between two flat keys', () => {
    expect(evaluateCurve([key(0, 0, { out: 0 }), key(1, 1, { in: 0 })], 0.25)).to.equal(0.15625);
  });

  it('is straight where slopes are missing, and holds its end values', () => {
    const curve = [key(0, 0), key(2, 8), key(4, 4)];
    expect([-1, 0.5, 2, 3, 9, NaN].map((t) => evaluateCurve(curve, t))).to.eql([0, 2, 8, 6, 4, 0]);
  });

  it('counts a slope per unit of t', () => {
    expect(evaluateCurve([key(1, 1, { out: 2 }), key(5, 25, { in: 10 })], 3)).to.equal(9);
  });

  it('steps at two keys with one t, and is 0 with no keys', () => {
    const step = [key(0, 0), key(1, 0), key(1, 5), key(2, 5)];
    expect([evaluateCurve(step, 0.999), evaluateCurve(step, 1), evaluateCurve([], 1)]).to.eql([0, 5, 0]);
  });

  it('passes through every key, in whatever order they are listed', () => {
    const small = fc.integer({ min: -50, max: 50 });
    const keys = fc.record({ t: small, value: small, in: small, out: small }, { requiredKeys: ['t', 'value'] });
    holds(
      fc.property(fc.uniqueArray(keys, { selector: ({ t }) => t }), small, (curve, t) => {
        for (const each of curve) expect(evaluateCurve(curve, each.t)).to.equal(each.value);
        const sorted = curve.toSorted((a, b) => a.t - b.t);
        expect(evaluateCurve(curve, t + 0.5)).to.equal(evaluateCurve(sorted, t + 0.5));
      }),
    );
  });
});

describe('sampleGradient', () => {
  const fade = [
    { t: 0.75, color: '#0000FF00' },
    { t: 0.25, color: '#f00' },
  ];

  it('mixes each channel, and holds its end colours', () => {
    expect([0, 0.375, 1].map((t) => sampleGradient(fade, t))).to.eql([
      { r: 1, g: 0, b: 0, a: 1 },
      { r: 0.75, g: 0, b: 0.25, a: 0.75 },
      { r: 0, g: 0, b: 1, a: 0 },
    ]);
  });

  it('is transparent with no stops, and names a colour that is not hex', () => {
    expect(sampleGradient([], 0)).to.eql({ r: 0, g: 0, b: 0, a: 0 });
    expect(() => sampleGradient([{ t: 0, color: 'red' }], 0)).to.throw('"red" is not a hex colour');
  });
});

it('the schemas of curves and gradients name what is wrong', () => {
  const schema = { properties: { size: { $ref: 'gizmokit:curve' }, tint: { $ref: 'gizmokit:gradient' } } };
  const store = new EditorDocument({ size: [key(0, 'big')], tint: [{ t: 0, color: 'red' }] }, { schema });
  expect(store.issues.map(({ path }) => path)).to.eql(['/size/0/value', '/tint/0/color']);
});
