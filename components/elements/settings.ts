import './slider.js';
import './stepper.js';
import './toggle.js';
import { define } from '../core/define.js';
import { GzSettings } from '../game/menus/settings/settings.js';

define('gz-settings', GzSettings);

export { GzSettings };

declare global {
  interface HTMLElementTagNameMap {
    'gz-settings': GzSettings;
  }
}
