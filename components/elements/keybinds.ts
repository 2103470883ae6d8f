import { define } from '../core/define.js';
import { GzKeybinds } from '../game/menus/settings/keybinds.js';

define('gz-keybinds', GzKeybinds);

export { GzKeybinds };

declare global {
  interface HTMLElementTagNameMap {
    'gz-keybinds': GzKeybinds;
  }
}
