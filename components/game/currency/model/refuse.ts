import { inBrief } from '../../../core/model/message.js';

/** Whether a value is an object of fields, and not a list, a Map, a promise or the like. */
export const isRecord = (value: unknown): boolean => ({}).toString.call(value) === '[object Object]';

/** Throws the one form of message for a bad value. `what` starts it. */
export function refuse(what: string, rule: string, value: unknown): never {
  throw new RangeError(`${what} must ${rule}, but is ${inBrief(value)}.`);
}
