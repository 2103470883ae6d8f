import { prefersReducedMotion } from '../foundation/dom.js';
import type { CoinLayer } from './coin-layer.js';

let shared: typeof import('./shared-coin-layer.js') | undefined;
let users = 0;

/** The page's one coin layer. The first call fetches it and pixi. */
export async function loadCoinLayer(): Promise<CoinLayer | undefined> {
  shared ??= await import('./shared-coin-layer.js');
  // With no element left on the page, nothing would close it.
  return users > 0 ? shared.openCoinLayer() : undefined;
}

/** Gets the coins ready, at a sign that some are about to fly. */
export function prepareCoins(): void {
  // The burst that needs them reports a failure.
  if (!prefersReducedMotion()) loadCoinLayer().catch(() => {});
}

/** Counts the currency elements on the page. The layer's renderer and textures are given back with the last. */
export function countCoinUser(change: 1 | -1): void {
  users += change;
  if (users === 0) shared?.closeCoinLayer();
}
