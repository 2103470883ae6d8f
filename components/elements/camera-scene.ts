import { GzCameraScene } from '../camera/camera-scene.js';
import { define } from '../foundation/define.js';

define('gz-camera-scene', GzCameraScene);

export { GzCameraScene };

declare global {
  interface HTMLElementTagNameMap {
    'gz-camera-scene': GzCameraScene;
  }
}
