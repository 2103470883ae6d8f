import { GzCamera } from '../game/camera/camera.js';
import { define } from '../core/define.js';

define('gz-camera', GzCamera);

export { GzCameraChangeEvent } from '../game/camera/events.js';
export { GzCamera };

declare global {
  interface HTMLElementTagNameMap {
    'gz-camera': GzCamera;
  }
}
