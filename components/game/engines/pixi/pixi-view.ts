import type { GameView } from '../../../core/model/game-view.js';
import type { Size } from '../../../core/model/vector.js';
import { fromMatrix2D, gameView } from '../game-view.js';

interface PixiContainer {
  readonly destroyed: boolean;
  getGlobalTransform(): { a: number; b: number; c: number; d: number; tx: number; ty: number };
}

interface PixiApp {
  readonly stage: PixiContainer;
  readonly renderer: { readonly canvas: unknown; readonly screen: Size };
}

/** A pixi.js 8 game, whose data is in the coordinates of the children of `container`. */
export function pixiView(app: PixiApp, container: PixiContainer = app.stage): GameView {
  return gameView(app.renderer?.canvas as HTMLElement, 2, () => {
    // A destroyed app has no renderer, and may have left the container alive.
    if (container.destroyed || !app.renderer) return undefined;
    const { a, b, c, d, tx: e, ty: f } = container.getGlobalTransform();
    return { matrix: fromMatrix2D({ a, b, c, d, e, f }), size: app.renderer.screen };
  });
}
