import { fault, inBrief, say } from '../../../core/model/message.js';

/** Frameworks write these for an attribute that is not set. */
export function isUnset(given: unknown): given is null | undefined | '' {
  return given === undefined || given === null || given === '';
}

export function readNumber(given: unknown): number {
  const number = typeof given === 'string' || typeof given === 'bigint' ? Number(given) : given;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw fault(RangeError, say('{value} cannot be shown. Give a finite number.', { value: inBrief(given) }));
}

export function readPositive(given: unknown): number {
  if (Number(given) > 0) return readNumber(given);
  throw fault(RangeError, say('{value} cannot be used. Give a number above 0.', { value: inBrief(given) }));
}

export function readBetween(given: unknown, min: number, max: number): number {
  const number = Number(given);
  if (number >= min && number <= max) return number;
  const values = { value: inBrief(given), min, max };
  throw fault(RangeError, say('{value} cannot be used. Give a number from {min} to {max}.', values));
}

/** The first of the choices is the default. */
export function readChoice<Choice extends string>(given: unknown, choices: readonly [Choice, ...Choice[]]): Choice {
  if (isUnset(given)) return choices[0];
  if (choices.includes(given as Choice)) return given as Choice;
  throw fault(RangeError, say('{value} is not known. Use {|choices}.', { value: inBrief(given), choices }));
}
