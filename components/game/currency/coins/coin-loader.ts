import { prefersReducedMotion } from '../../../core/dom.js';
import { sharedByCopies } from '../../../core/model/copies.js';
import type { CoinLayer } from './coin-layer.js';

const page = sharedByCopies<{ users: number; coins?: typeof import('./shared-coin-layer.js') }>('coins@1', {
  users: 0,
});

/** The page's one coin layer. The first call fetches it and pixi. */
export async function loadCoinLayer(): Promise<CoinLayer | undefined> {
  const coins = page.coins ?? (await import('./shared-coin-layer.js'));
  // Another copy of the kit may have been quicker.
  page.coins ??= coins;
  // With no element left on the page, nothing would close it.
  return page.users > 0 ? page.coins.openCoinLayer() : undefined;
}

/** Gets the coins ready, at a sign that some are about to fly. */
export function prepareCoins(): void {
  // The burst that needs them reports a failure.
  if (!prefersReducedMotion()) loadCoinLayer().catch(() => {});
}

/** Counts the currency elements on the page. The layer's renderer and textures are given back with the last. */
export function countCoinUser(change: 1 | -1): void {
  page.users += change;
  if (page.users === 0) page.coins?.closeCoinLayer();
}
