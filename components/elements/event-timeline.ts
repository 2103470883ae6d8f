import { GzEventTimeline } from '../editor/timeline/event-timeline.js';
import { define } from '../core/define.js';
import './animation-preview.js';
import './inspector.js';

define('gz-event-timeline', GzEventTimeline);

export { GzEventTimeline };
export { GzPlayheadEvent } from '../editor/timeline/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-event-timeline': GzEventTimeline;
  }
}
