import { define } from '../core/define.js';
import { GzInput } from '../game/input/input.js';

define('gz-input', GzInput);

export { GzInput };

declare global {
  interface HTMLElementTagNameMap {
    'gz-input': GzInput;
  }
}
