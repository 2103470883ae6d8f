// Reads the values of a file that may have been edited by hand. One of the wrong type counts as missing.
import { isArray, isObject, type Json, type JsonObject } from '../../../core/model/json.js';
import type { Vec2 } from '../../../core/model/vector.js';

const NO_FIELDS: JsonObject = {};
const NO_ITEMS: readonly Json[] = [];

export const numberOf = (value: Json | undefined, fallback = 0): number =>
  typeof value === 'number' ? value : fallback;

export const textOf = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

export const objectOf = (value: Json | undefined): JsonObject => (isObject(value) ? value : NO_FIELDS);

export const listOf = (value: Json | undefined): readonly Json[] => (isArray(value) ? value : NO_ITEMS);

/** Keeps each item at its index. */
export const objectsOf = (value: Json | undefined): JsonObject[] => listOf(value).map(objectOf);

export function pairOf(value: Json | undefined): Vec2 {
  const [x, y] = listOf(value);
  return { x: numberOf(x), y: numberOf(y) };
}

/** Remembers one result for each snapshot. It is worked out again when one of the other inputs is another. */
export class SnapshotCache<Result> {
  readonly #known = new WeakMap<object, { inputs: readonly unknown[]; result: Result }>();

  get(snapshot: object, inputs: readonly unknown[], work: () => Result): Result {
    const known = this.#known.get(snapshot);
    if (known && areSame(known.inputs, inputs)) return known.result;
    const result = work();
    this.#known.set(snapshot, { inputs, result });
    return result;
  }
}

export function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}
