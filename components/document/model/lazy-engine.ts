import { LazyModule } from '../../foundation/model/lazy-module.js';

/** It is a third of an inspector's weight, so an element loads it only once it has a schema. */
export const schemaEngine = /* @__PURE__ */ new LazyModule(() => import('./schema-engine.js'));
