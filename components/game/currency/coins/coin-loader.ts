import { prefersReducedMotion } from '../../../core/dom.js';
import { pageState } from '../../../core/model/shared-state.js';
import { LazyModule } from '../../../core/load/model/lazy-module.js';
import type { CounterView } from '../counter/counter-view.js';
import type { CoinLayer } from './coin-layer.js';

const coinModule = /* @__PURE__ */ new LazyModule(() => import('./shared-coin-layer.js'));
const pageCoins = /* @__PURE__ */ pageState<{ users: number; coins?: typeof coinModule.current }>('coins@3', () => ({
  users: 0,
}));

/** The page's one coin layer. The first call fetches it. */
export async function loadCoinLayer(): Promise<CoinLayer | undefined> {
  const page = pageCoins();
  const coins = page.coins ?? (await coinModule.load());
  // Another copy of the kit may have been quicker.
  page.coins ??= coins;
  // With no element left on the page, nothing would close it.
  return page.users > 0 ? page.coins.openCoinLayer() : undefined;
}

/** Gets the coins ready, at a sign that some are about to fly to these counters. */
export function prepareCoins(counters: readonly CounterView[]): void {
  if (prefersReducedMotion()) return;
  // The burst that needs them reports a failure.
  loadCoinLayer()
    .then((layer) => layer?.prepare(counters))
    .catch(() => {});
}

/** Counts the currency elements on the page. The layer's renderer and textures are given back with the last. */
export function countCoinUser(change: 1 | -1): void {
  const page = pageCoins();
  page.users += change;
  if (page.users === 0) page.coins?.closeCoinLayer();
}
