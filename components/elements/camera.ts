import { GzCamera } from '../camera/camera.js';
import { define } from '../foundation/define.js';

define('gz-camera', GzCamera);

export { GzCameraChangeEvent } from '../camera/events.js';
export { GzCamera };

declare global {
  interface HTMLElementTagNameMap {
    'gz-camera': GzCamera;
  }
}
