// Loaded lazily, by coin-loader.ts alone.
import { CoinLayer } from './coin-layer.js';

let layer: CoinLayer | undefined;

/** The page's one coin layer. */
export function openCoinLayer(): CoinLayer {
  return (layer ??= new CoinLayer());
}

export function closeCoinLayer(): void {
  layer?.close();
  layer = undefined;
}
