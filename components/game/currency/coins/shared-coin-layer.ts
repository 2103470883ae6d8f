// Loaded lazily, by coin-loader.ts alone.
import { CoinLayer } from './coin-layer.js';

let layer: Promise<CoinLayer> | undefined;
/** A new layer waits for this, because there is one WebGL renderer for coins. */
let closed: Promise<void> = Promise.resolve();

/** The page's one coin layer. After a failure the next call tries again. */
export async function openCoinLayer(): Promise<CoinLayer> {
  const opening = (layer ??= closed.then(() => CoinLayer.open()));
  try {
    const open = await opening;
    if (!open.lost) return open;
  } catch (cause) {
    if (layer === opening) layer = undefined;
    throw cause;
  }
  // The stage lends pixi's canvas renderer in place of one whose context is lost.
  if (layer === opening) closeCoinLayer();
  return openCoinLayer();
}

export function closeCoinLayer(): void {
  if (!layer) return;
  closed = layer
    .then(
      (open) => open.close(),
      () => undefined,
    )
    .catch(reportError);
  layer = undefined;
}
