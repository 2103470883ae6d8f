import { GzAnimator } from '../animation/animator.js';
import { define } from '../foundation/define.js';

define('gz-animator', GzAnimator);

export { GzAnimator };

declare global {
  interface HTMLElementTagNameMap {
    'gz-animator': GzAnimator;
  }
}
