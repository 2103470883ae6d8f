import { LazyModule } from '../core/load/model/lazy-module.js';

/** pixi's classes, as `new pixi.Graphics()`. For their types, use `import type { Graphics } from 'pixi.js'`. */
export type Pixi = typeof import('./pixi.js');

const pixi = /* @__PURE__ */ new LazyModule(() => import('./pixi.js'), 'pixi.js could not be loaded: {reason}');

/** Fetches pixi, the first time that anything needs it. */
export function loadPixi(): Promise<Pixi> {
  return pixi.load();
}
