// gizmokit/tweak. The Vite plugin puts tweak/live.ts in this module's place in development, and tweak/built.ts in a build.
import { checkTweak, type TweakSchemas } from './tweak/model/tweak-call.js';

/**
 * Returns an object for the game to read. With `gizmokit/vite`, it holds the values saved in `tweaks/<name>.json`, and
 * in development it has a panel whose edits are written into it. Without the plugin, it is `defaults`.
 * @param schemas A JSON Schema for any of the keys, such as a slider's range.
 */
export function tweak<Values extends object>(name: string, defaults: Values, schemas?: TweakSchemas<Values>): Values;
export function tweak(name: string, defaults: object): object {
  checkTweak(name, defaults);
  return defaults;
}
