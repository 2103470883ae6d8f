import './inspector.js';
import './vector-canvas.js';
import { define } from '../core/define.js';
import { GzTransformInspector } from '../editor/transform/transform-inspector.js';

define('gz-transform-inspector', GzTransformInspector);

export { GzTransformInspector };

declare global {
  interface HTMLElementTagNameMap {
    'gz-transform-inspector': GzTransformInspector;
  }
}
