import { define } from '../core/define.js';
import { GzJoystick } from '../game/input/touch/joystick.js';

define('gz-joystick', GzJoystick);

export { GzJoystick };

declare global {
  interface HTMLElementTagNameMap {
    'gz-joystick': GzJoystick;
  }
}
