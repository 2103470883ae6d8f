// Reads the fields of a sheet's JSON, any of which may hold anything.
import { isObject, type JsonObject } from '../../core/model/json.js';
import { fault, inBrief, say, type Wording } from '../../core/model/message.js';
import type { Size } from '../../core/model/vector.js';
import type { SpriteBorders } from './sprite-sheet.js';

/** No number of a sheet is larger, so that no sum or product of them overflows. */
const LARGEST = 1e9;

/** The least duration in milliseconds, and the least scale. */
export const LEAST = 0.001;

/** `owner` names what has the field, such as `Frame "a"`. */
export function invalid(owner: Wording, field: string, value: unknown): Error {
  return fault(
    TypeError,
    say('{+owner} has no valid "{field}" (it is {+value}).', { owner, field, value: inBrief(value) }),
  );
}

export function checkedNumber(owner: Wording, field: string, value: unknown, min: number): number {
  if (typeof value === 'number' && value >= min && value <= LARGEST) return value;
  throw invalid(owner, field, value);
}

/** Reads the numbers of an entry's boxes. Only an `x` or a `y` outside `frame` may be negative, and `fallback` stands in for a missing number. */
export function numbersOf(
  entry: JsonObject,
  owner: Wording,
): (field: string, key: 'x' | 'y' | 'w' | 'h', fallback?: number) => number {
  return (field, key, fallback) => {
    const min = field === 'frame' || key === 'w' || key === 'h' ? 0 : -LARGEST;
    return checkedNumber(owner, `${field}.${key}`, objectOf(entry[field])[key] ?? fallback, min);
  };
}

/** The borders around a 9-patch's middle, which `field` gives as a box counted from the drawing's corner. */
export function bordersAround(read: ReturnType<typeof numbersOf>, field: string, size: Size): SpriteBorders {
  const [x, y] = [read(field, 'x'), read(field, 'y')];
  // A middle that reaches past a side leaves no border there.
  return {
    left: Math.max(0, x),
    top: Math.max(0, y),
    right: Math.max(0, size.width - x - read(field, 'w')),
    bottom: Math.max(0, size.height - y - read(field, 'h')),
  };
}

/** Some numbers are written as text. Anything else is NaN. */
export function writtenNumber(value: unknown): number {
  return typeof value === 'object' ? NaN : Number(value);
}

/** A number of an XML or `.atlas` file. */
export function numberInText(owner: Wording, field: string, text: string | undefined, min = -LARGEST): number {
  const number = text?.trim() ? Number(text) : NaN;
  return checkedNumber(owner, field, Number.isNaN(number) ? text : number, min);
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Treats anything but an object as an empty object, so that its missing fields are reported. */
export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.map(objectOf) : [];
}
