import { define } from '../core/define.js';
import { GzPrompt } from '../game/input/prompt.js';

define('gz-prompt', GzPrompt);

export { GzPrompt };

declare global {
  interface HTMLElementTagNameMap {
    'gz-prompt': GzPrompt;
  }
}
