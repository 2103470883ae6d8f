// Arithmetic that keeps every digit of an integer beyond 2^53, such as a 64-bit id.
import { addExactly } from '../../../core/model/numbers.js';

/** A bigint only where a number would round it. */
export type ExactNumber = number | bigint;

const isWhole = (value: ExactNumber): boolean => typeof value === 'bigint' || Number.isSafeInteger(value);
const narrow = (value: bigint): ExactNumber => (Number.isSafeInteger(Number(value)) ? Number(value) : value);

/** Like `Number`. */
export function readExactly(text: string): ExactNumber {
  const whole = /^(-?\d+)(\.0*)?$/.exec(text)?.[1];
  return whole === undefined ? Number(text) : narrow(BigInt(whole));
}

export function add(a: ExactNumber, b: ExactNumber): ExactNumber {
  return isWhole(a) && isWhole(b) ? narrow(BigInt(a) + BigInt(b)) : addExactly(Number(a), Number(b));
}

export function multiply(a: ExactNumber, b: ExactNumber): ExactNumber {
  return isWhole(a) && isWhole(b) ? narrow(BigInt(a) * BigInt(b)) : Number(a) * Number(b);
}

/** `b` must not be zero. */
export function divide(a: ExactNumber, b: ExactNumber): ExactNumber {
  const isEven = isWhole(a) && isWhole(b) && BigInt(a) % BigInt(b) === 0n;
  return isEven ? narrow(BigInt(a) / BigInt(b)) : Number(a) / Number(b);
}
