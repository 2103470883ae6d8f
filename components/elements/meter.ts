import { define } from '../core/define.js';
import { GzMeter } from '../game/hud/meter/meter.js';

define('gz-meter', GzMeter);

export { GzMeter };

declare global {
  interface HTMLElementTagNameMap {
    'gz-meter': GzMeter;
  }
}
