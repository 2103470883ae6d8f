// What curves and gradients share: a list of keys, each at a `t`.
import type { Curve } from '../../../core/model/curve.js';
import { HEX_COLOR, type Gradient } from '../../../core/model/gradient.js';
import { isArray, isObject, type JsonObject } from '../../../core/model/json.js';

export interface Timed {
  readonly t: number;
}

/** Keys in the order of their `t`, and the index of the selected one. */
export interface Keys<Key> {
  readonly keys: readonly Key[];
  readonly index: number;
}

export const inOrder = <Key extends Timed>(keys: readonly Key[]): Key[] => keys.toSorted((a, b) => a.t - b.t);

/** Puts a key in the place of another, and selects it. It passes the keys that it has been moved beyond. */
export function withKey<Key extends Timed>(keys: readonly Key[], index: number, key: Key): Keys<Key> {
  const next = inOrder(keys.toSpliced(index, 1, key));
  return { keys: next, index: next.indexOf(key) };
}

export const withNewKey = <Key extends Timed>(keys: readonly Key[], key: Key): Keys<Key> =>
  withKey(keys, keys.length, key);

/** Halfway from a key to the next, or from the last to the one before. A lone key gets its second at the far end. */
export function timeBeside(keys: readonly Timed[], index: number): number {
  const [key, other] = [keys[index], keys[index + 1] ?? keys[index - 1]];
  if (!key) return 0;
  return other ? (key.t + other.t) / 2 : key.t < 0.5 ? 1 : 0;
}

const isListOf = (value: unknown, fits: (key: JsonObject) => boolean): boolean =>
  isArray(value) && value.every((key) => isObject(key) && Number.isFinite(key.t) && fits(key));

export const isCurve = (value: unknown): value is Curve =>
  isListOf(
    value,
    (key) =>
      Number.isFinite(key.value) && [key.in, key.out].every((slope) => slope === undefined || Number.isFinite(slope)),
  );

export const isGradient = (value: unknown): value is Gradient =>
  isListOf(value, ({ color }) => typeof color === 'string' && HEX_COLOR.test(color));
