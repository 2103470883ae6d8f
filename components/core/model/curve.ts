/** A point that a curve passes through. */
export interface CurveKey {
  readonly t: number;
  readonly value: number;
  /** The slope with which the curve arrives. Without it, that of the straight line from the key before. */
  readonly in?: number;
  /** The slope with which the curve leaves. Without it, that of the straight line to the next key. */
  readonly out?: number;
}

/** A `gizmokit:curve`. */
export type Curve = readonly CurveKey[];

/**
 * The value of a cubic Hermite spline at `t`. Outside its keys a curve holds its end values, and with no keys it is 0.
 * The keys may be in any order. Two keys with the same `t` make a step.
 */
export function evaluateCurve(curve: Curve, t: number): number {
  const from = keyUpTo(curve, t);
  const to = keyAfter(curve, t);
  if (!from || !to) return (from ?? to)?.value ?? 0;
  const span = to.t - from.t;
  const rise = to.value - from.value;
  const leaving = from.out === undefined ? rise : from.out * span;
  const arriving = to.in === undefined ? rise : to.in * span;
  const u = (t - from.t) / span;
  return from.value + u * (leaving + u * (3 * rise - 2 * leaving - arriving + u * (leaving + arriving - 2 * rise)));
}

/** The latest key at or before `t`. */
export function keyUpTo<Key extends { readonly t: number }>(keys: readonly Key[], t: number): Key | undefined {
  let found: Key | undefined;
  for (const key of keys) if (key.t <= t && (!found || key.t >= found.t)) found = key;
  return found;
}

/** The earliest key after `t`. For NaN that is the first of all. */
export function keyAfter<Key extends { readonly t: number }>(keys: readonly Key[], t: number): Key | undefined {
  let found: Key | undefined;
  for (const key of keys) if (!(key.t <= t) && (!found || key.t < found.t)) found = key;
  return found;
}
