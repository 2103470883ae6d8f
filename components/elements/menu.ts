import { GzMenu } from '../game/menus/menu.js';
import { define } from '../core/define.js';

define('gz-menu', GzMenu);

export { GzMenu };
export { GzNavigateEvent } from '../game/menus/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-menu': GzMenu;
  }
}
