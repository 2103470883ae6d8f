import type { JsonSchema } from '../../core/model/json.js';
import { isPlainObject } from './saved-values.js';

export type TweakSchemas<Values = Record<string, unknown>> = { readonly [Key in keyof Values]?: JsonSchema };

export type Tweak = (name: string, defaults: object, schemas?: TweakSchemas) => object;

/** Whether a name can be a file's, in the folder of tweaks or below it. No part of it starts with a dot. */
export function isTweakName(name: unknown): boolean {
  return (
    typeof name === 'string' && name.split('/').every((part) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]*$/u.test(part))
  );
}

/** Letter case does not tell two tweaks apart, since it does not tell their files apart on macOS and Windows. */
export const keyOfTweak = (name: string): string => name.toLowerCase();

export function checkTweak(name: string, defaults: object): void {
  if (!isTweakName(name))
    throw new TypeError(`tweak("${name}") needs a name like "player" or "enemies/slime", for a file in tweaks/.`);
  if (!isPlainObject(defaults)) throw new TypeError(`tweak("${name}") needs a plain object of defaults.`);
}
