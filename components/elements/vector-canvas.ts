import { define } from '../core/define.js';
import { GzVectorCanvas } from '../editor/handles/vector-canvas.js';

define('gz-vector-canvas', GzVectorCanvas);

export { GzVectorCanvas };

declare global {
  interface HTMLElementTagNameMap {
    'gz-vector-canvas': GzVectorCanvas;
  }
}
