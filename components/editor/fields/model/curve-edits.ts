import { evaluateCurve, type Curve, type CurveKey } from '../../../core/model/curve.js';
import { lerp } from '../../../core/model/numbers.js';

export type Side = 'in' | 'out';

/** Each runs from 0 to 1, in time and in value. */
export const PRESETS = {
  linear: [
    { t: 0, value: 0 },
    { t: 1, value: 1 },
  ],
  easeIn: [
    { t: 0, value: 0, out: 0 },
    { t: 1, value: 1, in: 2 },
  ],
  easeOut: [
    { t: 0, value: 0, out: 2 },
    { t: 1, value: 1, in: 0 },
  ],
  easeInOut: [
    { t: 0, value: 0, out: 0 },
    { t: 1, value: 1, in: 0 },
  ],
  bell: [
    { t: 0, value: 0, out: 0 },
    { t: 0.5, value: 1, in: 0, out: 0 },
    { t: 1, value: 0, in: 0 },
  ],
} satisfies Record<string, Curve>;

/** Without the tail that floating point leaves. */
export const tidy = (value: number, digits = 12): number => Number(value.toPrecision(digits)) + 0;

/** A preset over the times and values of a curve. A curve that falls keeps falling. */
export function fitPreset(preset: Curve, curve: Curve): Curve {
  const [first, last] = [curve[0], curve.at(-1)];
  const [start, end] = first && last && last.t > first.t ? [first.t, last.t] : [0, 1];
  const values = curve.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const falls = first && last && first.value > last.value && preset.at(-1)!.value === 1;
  const [from, to] = high > low ? (falls ? [high, low] : [low, high]) : [0, first?.value || 1];
  const scaled = (key: CurveKey, side: Side): object =>
    key[side] === undefined ? {} : { [side]: tidy((key[side] * (to - from)) / (end - start)) };
  return preset.map((key) => ({
    t: tidy(lerp(start, end, key.t)),
    value: tidy(lerp(from, to, key.value)),
    ...scaled(key, 'in'),
    ...scaled(key, 'out'),
  }));
}

/** The slope in force on one side of a key. Nothing where the curve has no segment. */
export function slopeOf(curve: Curve, index: number, side: Side): number | undefined {
  const [key, other] = [curve[index], curve[side === 'in' ? index - 1 : index + 1]];
  if (!key || !other || key.t === other.t) return undefined;
  return key[side] ?? (other.value - key.value) / (other.t - key.t);
}

/** Sets a slope. If the curve passes smoothly through the key, the other side turns with it, unless `isAlone`. */
export function withSlope(curve: Curve, index: number, side: Side, slope: number, isAlone: boolean): CurveKey {
  const [arriving, leaving] = [slopeOf(curve, index, 'in'), slopeOf(curve, index, 'out')];
  const isSmooth = arriving !== undefined && leaving !== undefined && tidy(arriving, 6) === tidy(leaving, 6);
  return { ...curve[index]!, ...(isSmooth && !isAlone ? { in: slope, out: slope } : { [side]: slope }) };
}

export function withoutSlope(key: CurveKey, side: Side): CurveKey {
  return Object.fromEntries(Object.entries(key).filter(([name]) => name !== side)) as unknown as CurveKey;
}

/** A key on the curve at `t`, with the curve's slope there. In a straight segment it needs none. */
export function keyOnCurve(curve: Curve, t: number): CurveKey {
  const key = { t, value: tidy(evaluateCurve(curve, t), 4) };
  const next = curve.findIndex((each) => each.t > t);
  const [from, to] = [curve[next - 1], curve[next]];
  if (!from || !to || (from.out === undefined && to.in === undefined)) return key;
  const nudge = (to.t - from.t) / 1e4;
  const slope = tidy((evaluateCurve(curve, t + nudge) - evaluateCurve(curve, t - nudge)) / (2 * nudge), 4);
  return { ...key, in: slope, out: slope };
}
