// What the view and its free camera use of a Phaser 3 or 4 scene.
import { fromRows, multiply, type Mat4 } from '../../../core/model/matrix.js';
import type { Size } from '../../../core/model/vector.js';
import { fromMatrix2D, type Matrix2D } from '../game-view.js';

export interface PhaserScene {
  readonly sys: { readonly game: { readonly canvas: HTMLCanvasElement }; isVisible(): boolean };
  readonly cameras: { readonly main: SceneCamera };
}

export interface SceneCamera extends Size {
  readonly scene: PhaserScene;
  readonly visible: boolean;
  readonly x: number;
  readonly y: number;
  readonly scrollX: number;
  readonly scrollY: number;
}

/** Phaser's own types keep these private. It works them out as it renders, with any follow and shake. */
export interface PhaserMatrices {
  readonly matrix: Matrix2D;
  /** Phaser 4 only. It has the scroll in it, which `matrix` in Phaser 3 has not. */
  readonly matrixCombined?: Matrix2D;
}

/** From the world to the canvas's pixels. */
export function matrixOf(camera: SceneCamera): Mat4 {
  const { scrollX, scrollY, matrix, matrixCombined } = camera as SceneCamera & PhaserMatrices;
  if (matrixCombined) return fromMatrix2D(matrixCombined);
  return multiply(fromMatrix2D(matrix), fromRows([1, 0, 0, -scrollX], [0, 1, 0, -scrollY]));
}
