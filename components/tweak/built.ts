// `tweak` in a build, and on a server.
import { withSaved, type ValueSchema } from './model/saved-values.js';
import { checkTweak, keyOfTweak, type Tweak } from './model/tweak-call.js';

/** @param files What each tweak's file holds, by `keyOfTweak`. */
export function tweakWith(files: Readonly<Record<string, unknown>>): Tweak {
  return (name, defaults, properties) => {
    checkTweak(name, defaults);
    return withSaved(defaults, files[keyOfTweak(name)], { properties } as ValueSchema) as object;
  };
}
