import type { GameView } from '../../../core/overlay/game-view.js';
import { fromRows, multiply } from '../../../core/model/matrix.js';
import { gameView } from '../game-view.js';
import { freeEyes, freeThreeCamera, type ThreeCamera, type ThreeObject } from './three-free-view.js';

/** A three.js game, whose data is in the coordinates of the children of `parent`, or else in the world's. */
export function threeView(camera: ThreeCamera, canvas: HTMLCanvasElement, parent?: ThreeObject): GameView {
  return gameView(
    canvas,
    3,
    () => {
      if (!freeEyes.has(camera)) camera.updateWorldMatrix(true, false);
      parent?.updateWorldMatrix(true, false);
      const eye = freeEyes.get(camera) ?? camera.matrixWorldInverse.elements;
      const toEye = parent ? multiply(eye, parent.matrixWorld.elements) : eye;
      // Depth counts from the near plane, whichever range the renderer's own has.
      const depthRow = [0, 0, -1, -camera.near];
      const lens = camera.projectionMatrix.elements.map((value, at) => (at % 4 === 2 ? depthRow[at >> 2]! : value));
      const [x, y] = [canvas.width / 2, canvas.height / 2];
      return { matrix: multiply(fromRows([x, 0, 0, x], [0, -y, 0, y]), multiply(lens, toEye)), size: canvas };
    },
    () => freeThreeCamera(camera, canvas),
  );
}
