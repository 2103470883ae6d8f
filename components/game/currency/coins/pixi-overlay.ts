// The overlay for more coins than Canvas 2D draws. A page has one, because it has one WebGL renderer for coins.
import { LazyModule } from '../../../core/load/model/lazy-module.js';
import { CoinOverlay } from './coin-overlay.js';

const pixiCoins = /* @__PURE__ */ new LazyModule(() => import('./pixi-coin-renderer.js'));

let overlay: Promise<CoinOverlay> | undefined;
/** A new overlay waits until the last one has given its renderer back. */
let closed: Promise<void> = Promise.resolve();

/** The first call fetches pixi. After a failure the next call tries again. */
export async function openPixiOverlay(): Promise<CoinOverlay> {
  const opening = (overlay ??= closed.then(
    async () => new CoinOverlay(await (await pixiCoins.load()).PixiCoinRenderer.open()),
  ));
  try {
    const open = await opening;
    if (!open.renderer.lost) return open;
  } catch (cause) {
    if (overlay === opening) overlay = undefined;
    throw cause;
  }
  // The stage lends pixi's canvas renderer in place of one whose context is lost.
  if (overlay === opening) closePixiOverlay();
  return openPixiOverlay();
}

export function closePixiOverlay(): void {
  if (!overlay) return;
  closed = overlay
    .then(
      (open) => open.close(),
      () => undefined,
    )
    .catch(reportError);
  overlay = undefined;
}
