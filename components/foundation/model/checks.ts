// Checks of what a game or a file gives to the 2.5D models.

/** A value as a message names it: briefly, whatever it holds. */
export function briefly(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function requireObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new TypeError(`${name} must be an object, not ${briefly(value)}.`);
}

export function requireFinite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw new RangeError(`${name} must be a finite number, not ${briefly(value)}.`);
}

export function requireWithin(name: string, value: unknown, min: number, max: number): number {
  const number = requireFinite(name, value);
  if (number >= min && number <= max) return number;
  throw new RangeError(`${name} must be from ${min.toExponential()} to ${max.toExponential()}, not ${number}.`);
}
