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

/** Moves a value by whole steps, ten times as far with Shift and a tenth with Alt, and leaves no float tail. */
export function stepBy(
  value: ExactNumber,
  steps: number,
  limits: NumberLimits,
  { shiftKey, altKey }: Modifiers,
): ExactNumber {
  const step = limits.step && limits.step > 0 ? limits.step : 1;
  const size = Math.min(step * (shiftKey ? 10 : 1) * (altKey ? 0.1 : 1), Number.MAX_VALUE);
  const isWhole = limits.integer || typeof value === 'bigint';
  const distance = roundTo(steps * (isWhole ? Math.max(size, 1) : size), decimalsOf(step) + 1);
  return constrain(add(value, typeof value === 'bigint' ? Math.round(distance) : distance), limits);
}
