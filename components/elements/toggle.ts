import { GzToggle } from '../game/menus/controls/toggle.js';
import { define } from '../core/define.js';

define('gz-toggle', GzToggle);

export { GzToggle };

declare global {
  interface HTMLElementTagNameMap {
    'gz-toggle': GzToggle;
  }
}
