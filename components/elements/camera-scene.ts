import { GzCameraScene } from '../game/camera/camera-scene.js';
import { define } from '../core/define.js';

define('gz-camera-scene', GzCameraScene);

export { GzCameraScene };

declare global {
  interface HTMLElementTagNameMap {
    'gz-camera-scene': GzCameraScene;
  }
}
