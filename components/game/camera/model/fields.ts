// Reads data that nothing has validated.
import type { Curve } from '../../../core/model/curve.js';
import { isArray, isObject, type JsonObject } from '../../../core/model/json.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { CameraFields, CameraType } from './types.js';

/** Sizes and times closer than this are equal, so that ten tenths make a whole. */
export const EPSILON = 1e-9;

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function isNone(data: unknown): data is null | undefined {
  return data === null || data === undefined;
}

export function positiveOr(value: number, fallback: number): number {
  return value > 0 ? value : fallback;
}

/** A copy of a finite vector, or nothing. */
export function readVector(value: unknown): Vec2 | undefined {
  return isObject(value) && isNumber(value.x) && isNumber(value.y) ? { x: value.x, y: value.y } : undefined;
}

/** A copy of a curve's usable keys, or nothing if it has none. */
export function readCurve(value: unknown): Curve | undefined {
  const slope = (given: unknown): number | undefined => (isNumber(given) ? given : undefined);
  const keys = (isArray(value) ? value : []).flatMap((key) =>
    isObject(key) && isNumber(key.t) && isNumber(key.value)
      ? { t: key.t, value: key.value, in: slope(key.in), out: slope(key.out) }
      : [],
  );
  return keys.length > 0 ? keys : undefined;
}

function readField(value: unknown, fallback: unknown): unknown {
  if (isNone(fallback)) return value ?? fallback;
  if (isNumber(fallback)) return isNumber(value) ? value : fallback;
  if (readVector(fallback)) return readVector(value) ? { ...(value as object) } : fallback;
  const alike = value !== null && typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
  return alike ? value : fallback;
}

/** The data, with a default in place of each field that is missing or not of its default's type. */
export function withDefaults<Defaults extends object>(
  data: CameraFields | undefined,
  defaults: Defaults,
): CameraFields & Defaults {
  const read = Object.entries(defaults).map(([key, fallback]) => [key, readField(data?.[key], fallback)]);
  return { ...data, ...Object.fromEntries(read) };
}

export function fieldsOf({ schema, defaults }: CameraType, data: JsonObject): CameraFields {
  const properties = isObject(schema) && isObject(schema.properties) ? Object.entries(schema.properties) : [];
  const stated = properties.map(([key, property]) => [key, isObject(property) ? property.default : undefined]);
  return withDefaults(data, { ...Object.fromEntries(stated), ...defaults });
}
