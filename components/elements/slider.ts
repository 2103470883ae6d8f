import { GzSlider } from '../game/menus/controls/slider.js';
import { define } from '../core/define.js';

define('gz-slider', GzSlider);

export { GzSlider };

declare global {
  interface HTMLElementTagNameMap {
    'gz-slider': GzSlider;
  }
}
