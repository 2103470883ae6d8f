import { clamp, decimalsOf, roundTo } from '../../../core/model/numbers.js';
import { add, type ExactNumber } from './exact-number.js';

export interface NumberLimits {
  readonly min?: number | null;
  readonly max?: number | null;
  readonly step?: number | null;
  readonly integer?: boolean;
}

export interface Modifiers {
  readonly shiftKey: boolean;
  readonly altKey: boolean;
}

export function constrain<Value extends ExactNumber>(value: Value, limits: NumberLimits): Value | number {
  const within = constrainNumber(Number(value), limits);
  // A schema's limits are rounded too, so they say nothing about the last digits of a long integer.
  return typeof value === 'bigint' && within === Number(value) ? value : within;
}

function constrainNumber(value: number, { min, max, integer }: NumberLimits): number {
  const [low, high] = [min ?? -Number.MAX_VALUE, max ?? Number.MAX_VALUE];
  return (integer ? clamp(Math.round(value), Math.ceil(low), Math.floor(high)) : clamp(value, low, high)) + 0;
}

const stepOf = ({ step }: NumberLimits): number => (step && step > 0 ? step : 1);

/** Moves a value by whole steps, ten times as far with Shift and a tenth with Alt, and leaves no float tail. */
export function stepBy(
  value: ExactNumber,
  steps: number,
  limits: NumberLimits,
  { shiftKey, altKey }: Modifiers,
): ExactNumber {
  const step = stepOf(limits);
  const size = Math.min(step * (shiftKey ? 10 : 1) * (altKey ? 0.1 : 1), Number.MAX_VALUE);
  const isWhole = limits.integer || typeof value === 'bigint';
  const distance = roundTo(steps * (isWhole ? Math.max(size, 1) : size), decimalsOf(step) + 1);
  return constrain(add(value, typeof value === 'bigint' ? Math.round(distance) : distance), limits);
}

/**
 * Steps as `<input type="number">` does, where the steps count from `min`: an empty field starts on one of those values,
 * and stepping up ends on the last one within `max`. A value between two of them keeps its offset, as in `stepBy`.
 */
export function stepOnGrid(
  value: ExactNumber | null,
  steps: number,
  limits: NumberLimits,
  modifiers: Modifiers,
): ExactNumber {
  const min = limits.min ?? -Infinity;
  const max = limits.max ?? Infinity;
  const from = value ?? 0;
  if (from < min || from > max) return constrain(from, limits);
  if (min === -Infinity || typeof from === 'bigint') return stepBy(from, steps, limits, modifiers);

  const size = stepOf(limits) / (modifiers.altKey ? 10 : 1);
  const onGrid = (near: number, round: (count: number) => number): number => {
    // Without the inner rounding, 0.3 / 0.1 would be just under 3.
    const count = round(roundTo((near - min) / size, 9));
    return roundTo(min + count * size, Math.max(decimalsOf(min), decimalsOf(stepOf(limits)) + 1));
  };
  const start = value === null ? onGrid(0, steps > 0 ? Math.floor : Math.ceil) : from;
  const next = stepBy(start, steps, limits, modifiers);
  return next < max ? next : constrain(Math.max(onGrid(max, Math.floor), from), limits);
}
