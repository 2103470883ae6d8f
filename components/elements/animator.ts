import { GzAnimator } from '../editor/timeline/animator.js';
import { define } from '../core/define.js';

define('gz-animator', GzAnimator);

export { GzAnimator };

declare global {
  interface HTMLElementTagNameMap {
    'gz-animator': GzAnimator;
  }
}
