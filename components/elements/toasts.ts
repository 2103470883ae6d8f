import './sprite.js';
import { define } from '../core/define.js';
import { GzToasts } from '../game/hud/toasts/toasts.js';

define('gz-toasts', GzToasts);

export { GzToasts };

declare global {
  interface HTMLElementTagNameMap {
    'gz-toasts': GzToasts;
  }
}
