import { define } from '../core/define.js';
import { GzHud } from '../game/hud/hud.js';

define('gz-hud', GzHud);

export { GzHud };

declare global {
  interface HTMLElementTagNameMap {
    'gz-hud': GzHud;
  }
}
