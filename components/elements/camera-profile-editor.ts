import { GzCameraProfileEditor } from '../editor/camera/camera-profile-editor.js';
import { define } from '../core/define.js';
import './inspector.js';
import './vector-canvas.js';

define('gz-camera-profile-editor', GzCameraProfileEditor);

export { GzCameraProfileEditor };

declare global {
  interface HTMLElementTagNameMap {
    'gz-camera-profile-editor': GzCameraProfileEditor;
  }
}
