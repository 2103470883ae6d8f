// Checks of what a game or a file gives to the 2.5D models.
import { isObject } from '../../../core/model/json.js';
import { inBrief } from '../../../core/model/message.js';

export function requireObject(name: string, value: unknown): void {
  if (!isObject(value)) throw new TypeError(`${name} must be an object, not ${inBrief(value)}.`);
}

export function requireFinite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw new RangeError(`${name} must be a finite number, not ${inBrief(value)}.`);
}

export function requireWithin(name: string, value: unknown, min: number, max: number): number {
  const number = requireFinite(name, value);
  if (number >= min && number <= max) return number;
  throw new RangeError(`${name} must be from ${min.toExponential()} to ${max.toExponential()}, not ${number}.`);
}
