// Checks of what a game or a file gives to the 2.5D models.
import { isObject } from '../../../core/model/json.js';
import { fault, inBrief, say } from '../../../core/model/message.js';

export function requireObject(name: string, value: unknown): void {
  if (!isObject(value))
    throw fault(TypeError, say('{+name} must be an object, not {+value}.', { name, value: inBrief(value) }));
}

export function requireFinite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw fault(RangeError, say('{+name} must be a finite number, not {+value}.', { name, value: inBrief(value) }));
}

export function requireWithin(name: string, value: unknown, min: number, max: number): number {
  const number = requireFinite(name, value);
  if (number >= min && number <= max) return number;
  throw fault(
    RangeError,
    say('{+name} must be from {min} to {max}, not {value}.', {
      name,
      min: min.toExponential(),
      max: max.toExponential(),
      value: number,
    }),
  );
}

export function requireBoolean(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw fault(TypeError, say('{name} must be true or false, not {+value}.', { name, value: inBrief(value) }));
}
