import { it } from 'node:test';
import { expect } from 'chai';
import { evaluateCurve } from '../../../components/core/model/curve.js';
import { fitPreset, keyOnCurve, PRESETS, withSlope } from '../../../components/editor/fields/model/curve-edits.js';
import { CurveFrame } from '../../../components/editor/fields/model/curve-frame.js';
import { withNewKey } from '../../../components/editor/fields/model/keys.js';

const line = (...points) => points.map(([t, value]) => ({ t, value }));

it('a preset keeps the times and values of a curve, and its direction', () => {
  expect(fitPreset(PRESETS.easeIn, line([1, 30], [2, 15], [5, 10]))).to.eql([
    { t: 1, value: 30, out: 0 },
    { t: 5, value: 10, in: -10 },
  ]);
  expect(fitPreset(PRESETS.linear, [])).to.eql(PRESETS.linear);
});

it('a key that is added on a curve leaves its shape', () => {
  const { keys } = withNewKey(PRESETS.easeInOut, keyOnCurve(PRESETS.easeInOut, 0.5));
  expect([keys[1], evaluateCurve(keys, 0.25)]).to.eql([{ t: 0.5, value: 0.5, in: 1.5, out: 1.5 }, 0.15625]);
});

it('both tangents of a smooth key turn together, and those of a corner do not', () => {
  expect(withSlope(PRESETS.bell, 1, 'in', 2, false)).to.include({ in: 2, out: 2 });
  expect(withSlope(PRESETS.bell, 1, 'in', 2, true)).to.include({ in: 2, out: 0 });
  expect(withSlope(line([0, 0], [1, 1], [2, 0]), 1, 'in', 2, false)).to.eql({ t: 1, value: 1, in: 2 });
});

it('a plot spans round numbers around its curve', () => {
  const spans = (curve) => Object.values(new CurveFrame(curve)).flatMap(({ low, high }) => [low, high]);
  expect(spans(line([0.2, 0.5]))).to.eql([0, 1, 0, 1]);
  expect(spans(line([0, -3], [9.5, 57]))).to.eql([0, 10, -10, 60]);
  expect(spans(line([0, 0], [1, 0.023]))).to.eql([0, 1, 0, 0.03]);
});
