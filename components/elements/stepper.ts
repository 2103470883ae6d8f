import { GzStepper } from '../game/menus/controls/stepper.js';
import { define } from '../core/define.js';

define('gz-stepper', GzStepper);

export { GzStepper };

declare global {
  interface HTMLElementTagNameMap {
    'gz-stepper': GzStepper;
  }
}
