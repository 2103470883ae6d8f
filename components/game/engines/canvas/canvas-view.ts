import type { GameView } from '../../../core/overlay/game-view.js';
import { fromMatrix2D, gameView, type Matrix2D } from '../game-view.js';

/**
 * A game on a 2D context. `getMatrix` gives what `context.getTransform()` does while the world is drawn: it leads to the
 * canvas's own pixels, so any device pixel ratio is in it. While it gives nothing, no handle shows.
 */
export function canvasView(canvas: HTMLCanvasElement, getMatrix: () => Matrix2D | undefined): GameView {
  return gameView(canvas, 2, () => {
    const matrix = getMatrix();
    return matrix && { matrix: fromMatrix2D(matrix), size: canvas };
  });
}
