import { GzAnimationPreview } from '../animation/animation-preview.js';
import { define } from '../foundation/define.js';

define('gz-animation-preview', GzAnimationPreview);

export { GzAnimationPreview };
export { GzPlayheadEvent } from '../animation/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-animation-preview': GzAnimationPreview;
  }
}
