import { GzButton } from '../game/menus/controls/button.js';
import { define } from '../core/define.js';

define('gz-button', GzButton);

export { GzButton };

declare global {
  interface HTMLElementTagNameMap {
    'gz-button': GzButton;
  }
}
