import { define } from '../foundation/define.js';
import { GzVectorCanvas } from '../handles/vector-canvas.js';

define('gz-vector-canvas', GzVectorCanvas);

export { GzVectorCanvas };

declare global {
  interface HTMLElementTagNameMap {
    'gz-vector-canvas': GzVectorCanvas;
  }
}
