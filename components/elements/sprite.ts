import { GzSprite } from '../game/skin/sprite.js';
import { define } from '../core/define.js';

define('gz-sprite', GzSprite);

export { GzSprite };

declare global {
  interface HTMLElementTagNameMap {
    'gz-sprite': GzSprite;
  }
}
