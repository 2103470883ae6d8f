import assert from 'node:assert/strict';

/** Fails on NaN or an infinity anywhere in a value. */
export function assertFinite(value) {
  if (typeof value === 'number') assert.ok(Number.isFinite(value), `${value} is not finite`);
  else if (value && typeof value === 'object') Object.values(value).forEach(assertFinite);
}
