import { define } from '../foundation/define.js';
import { GzVectorCanvas, type HandleInfo, type HandleType } from '../handles/vector-canvas.js';

define('gz-vector-canvas', GzVectorCanvas);

export { GzVectorCanvas, type HandleInfo, type HandleType };

declare global {
  interface HTMLElementTagNameMap {
    'gz-vector-canvas': GzVectorCanvas;
  }
}
