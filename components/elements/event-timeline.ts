import { GzEventTimeline } from '../animation/event-timeline.js';
import { define } from '../foundation/define.js';
import './animation-preview.js';
import './inspector.js';

define('gz-event-timeline', GzEventTimeline);

export { GzEventTimeline };
export { GzPlayheadEvent } from '../animation/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-event-timeline': GzEventTimeline;
  }
}
