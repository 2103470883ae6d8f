import { messageOf } from '../core/model/message.js';

/** pixi's classes, as `new pixi.Graphics()`. For their types, use `import type { Graphics } from 'pixi.js'`. */
export type Pixi = typeof import('./pixi.js');

/** Fetches pixi, the first time that anything needs it. */
export async function loadPixi(): Promise<Pixi> {
  try {
    return await import('./pixi.js');
  } catch (cause) {
    throw new Error(`pixi.js could not be loaded: ${messageOf(cause)}`, { cause });
  }
}
