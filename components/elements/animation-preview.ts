import { GzAnimationPreview } from '../editor/timeline/preview/animation-preview.js';
import { define } from '../core/define.js';

define('gz-animation-preview', GzAnimationPreview);

export { GzAnimationPreview };
export { GzPlayheadEvent } from '../editor/timeline/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-animation-preview': GzAnimationPreview;
  }
}
