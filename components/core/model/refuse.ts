import { fault, inBrief, say, type Wording } from './message.js';

/** Whether a value is an object of fields, and not a list, a Map, a promise or the like. */
export const isRecord = (value: unknown): boolean => ({}).toString.call(value) === '[object Object]';

/** Throws the error for a bad value, such as "The cost must be a whole number, but is 1.5." */
export function refuse(what: Wording, rule: Wording, value: unknown): never {
  throw fault(RangeError, say('{+what} must {+rule}, but is {+value}.', { what, rule, value: inBrief(value) }));
}
