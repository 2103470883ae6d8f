import type { GameView } from '../../../core/model/game-view.js';
import { fromRows, multiply } from '../../../core/model/matrix.js';
import type { Size } from '../../../core/model/vector.js';
import { fromMatrix2D, gameView, type Matrix2D } from '../game-view.js';

interface PhaserScene {
  readonly sys: { readonly game: { readonly canvas: HTMLCanvasElement } };
  readonly cameras: { readonly main: PhaserCamera };
}

interface PhaserCamera extends Size {
  readonly scene: PhaserScene;
  readonly visible: boolean;
  readonly x: number;
  readonly y: number;
  readonly scrollX: number;
  readonly scrollY: number;
}

/** Phaser's own types keep these private. It works them out as it renders, with any follow and shake. */
interface PhaserMatrices {
  readonly matrix: Matrix2D;
  /** Phaser 4 only. It has the scroll in it, which `matrix` in Phaser 3 has not. */
  readonly matrixCombined?: Matrix2D;
}

/** A Phaser 3 or 4 game, through one camera or through whichever is a scene's main one. */
export function phaserView(source: PhaserScene | PhaserCamera): GameView {
  const canvas = ('scrollX' in source ? source.scene : source).sys?.game?.canvas;
  return gameView(canvas, 2, () => {
    const camera = 'scrollX' in source ? source : source.cameras.main;
    // A scene that has stopped has no camera, and a camera that was removed has no scene.
    if (!camera?.scene || !camera.visible) return undefined;
    const { x, y, width, height, scrollX, scrollY, matrix, matrixCombined } = camera as PhaserCamera & PhaserMatrices;
    const scroll = fromRows([1, 0, 0, -scrollX], [0, 1, 0, -scrollY]);
    return {
      matrix: matrixCombined ? fromMatrix2D(matrixCombined) : multiply(fromMatrix2D(matrix), scroll),
      size: canvas,
      area: { left: x, top: y, right: x + width, bottom: y + height },
    };
  });
}
