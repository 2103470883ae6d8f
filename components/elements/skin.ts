import { GzSkin } from '../game/skin/skin.js';
import { define } from '../core/define.js';

define('gz-skin', GzSkin);

export { GzSkin };

declare global {
  interface HTMLElementTagNameMap {
    'gz-skin': GzSkin;
  }
}
