import { GzTabs } from '../game/menus/controls/tabs.js';
import { define } from '../core/define.js';

define('gz-tabs', GzTabs);

export { GzTabs };
export { GzTabEvent } from '../game/menus/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-tabs': GzTabs;
  }
}
