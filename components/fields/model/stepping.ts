import { addExactly, clamp, decimalsOf, roundTo } from '../../foundation/model/numbers.js';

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

export function constrain(value: number, { min, max, integer }: NumberLimits): number {
  const [low, high] = [min ?? -Number.MAX_VALUE, max ?? Number.MAX_VALUE];
  return (integer ? clamp(Math.round(value), Math.ceil(low), Math.floor(high)) : clamp(value, low, high)) + 0;
}

/** Moves a value by whole steps, ten times as far with Shift and a tenth with Alt, and leaves no float tail. */
export function stepBy(value: number, steps: number, limits: NumberLimits, { shiftKey, altKey }: Modifiers): number {
  const step = limits.step && limits.step > 0 ? limits.step : 1;
  const size = Math.min(step * (shiftKey ? 10 : 1) * (altKey ? 0.1 : 1), Number.MAX_VALUE);
  const distance = roundTo(steps * (limits.integer ? Math.max(size, 1) : size), decimalsOf(step) + 1);
  return constrain(addExactly(value, distance), limits);
}
