import { prefersReducedMotion } from '../foundation/dom.js';
import type { CoinLayer } from './coin-layer.js';

let layer: Promise<CoinLayer> | undefined;
/** A new layer waits for this, because there is one WebGL renderer for coins. */
let closed: Promise<void> = Promise.resolve();
let users = 0;

function closeLayer(): void {
  closed =
    layer
      ?.then(
        (open) => open.close(),
        () => undefined,
      )
      .catch(reportError) ?? closed;
  layer = undefined;
}

/** The page's one coin layer. The first call fetches it and pixi; after a failure the next call tries again. */
export async function loadCoinLayer(): Promise<CoinLayer> {
  const loading = (layer ??= closed.then(() => import('./coin-layer.js')).then(({ CoinLayer }) => CoinLayer.open()));
  try {
    const open = await loading;
    if (!open.lost) return open;
  } catch (cause) {
    if (layer === loading) layer = undefined;
    throw cause;
  }
  // The stage lends pixi's canvas renderer in place of one whose context is lost.
  if (layer === loading) closeLayer();
  return loadCoinLayer();
}

/** Gets the coins ready, at a sign that some are about to fly. */
export function prepareCoins(): void {
  // The burst that needs them reports a failure.
  if (!prefersReducedMotion()) loadCoinLayer().catch(() => undefined);
}

/** Counts the currency elements on the page. The layer's renderer and textures are given back with the last. */
export function countCoinUser(change: 1 | -1): void {
  users += change;
  if (users === 0) closeLayer();
}
