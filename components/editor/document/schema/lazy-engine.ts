import { sharedByCopies } from '../../../core/model/copies.js';
import { LazyModule } from '../../../core/load/model/lazy-module.js';

/**
 * It is a third of an inspector's weight, so an element loads it only once it has a schema. That element may be of
 * another copy of the kit than its document.
 */
export const schemaEngine = /* @__PURE__ */ sharedByCopies(
  'schema-engine@1',
  /* @__PURE__ */ new LazyModule(() => import('./schema-engine.js')),
);
