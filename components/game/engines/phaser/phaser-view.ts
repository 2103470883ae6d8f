import type { GameView } from '../../../core/overlay/game-view.js';
import { gameView } from '../game-view.js';
import { freeMatrices, freePhaserCamera } from './phaser-free-view.js';
import { matrixOf, type PhaserScene, type SceneCamera } from './phaser-scene.js';

/** A Phaser 3 or 4 game, through one camera or through whichever is a scene's main one. */
export function phaserView(source: PhaserScene | SceneCamera): GameView {
  const scene = 'scrollX' in source ? source.scene : source;
  const canvas = scene.sys?.game?.canvas;
  const shownCamera = (): SceneCamera | undefined => {
    // A scene that has stopped has no camera, and a camera that was removed has no scene.
    const camera = 'scrollX' in source ? source : source.cameras?.main;
    // A sleeping scene is not visible either.
    return camera?.scene && camera.visible && scene.sys.isVisible() ? camera : undefined;
  };
  return gameView(
    canvas,
    2,
    () => {
      const camera = shownCamera();
      if (!camera) return undefined;
      const { x, y, width, height } = camera;
      return {
        matrix: freeMatrices.get(camera) ?? matrixOf(camera),
        size: canvas,
        area: { left: x, top: y, right: x + width, bottom: y + height },
      };
    },
    () => freePhaserCamera(shownCamera),
  );
}
