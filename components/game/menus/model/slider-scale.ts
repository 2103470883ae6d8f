import { clamp, decimalsOf, roundTo } from '../../../core/model/numbers.js';

/** The values that a slider can take. A `step` of 0 allows any. */
export interface SliderScale {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** About how many presses cross a slider. */
const PRESSES = 20;

/** The nearest value on the scale. Both ends are on it, also when the steps do not end on `max`. */
export function snap({ min, max, step }: SliderScale, value: number): number {
  if (value >= max || max <= min) return Math.max(min, max);
  // With no step, a thousandth of the range is finer than a hand can aim, and keeps the text short.
  const grain = step || 10 ** Math.floor(Math.log10((max - min) / 1000));
  const decimals = Math.max(step ? decimalsOf(step) : Math.round(-Math.log10(grain)), decimalsOf(min));
  return clamp(roundTo(min + Math.round((value - min) / grain) * grain, decimals), min, max);
}

/** The value after one press. */
export function stepped(scale: SliderScale, value: number, sign: number): number {
  const { min, max, step } = scale;
  const share = (max - min) / PRESSES;
  const stride = step ? step * Math.max(1, Math.round(share / step)) : share;
  // A value between two steps, such as a `max` that the steps do not end on, goes to the nearer one first.
  const nearest = snap({ ...scale, max: Infinity }, value);
  return snap(scale, step && (nearest - value) * sign > 0 ? nearest : value + sign * stride);
}
