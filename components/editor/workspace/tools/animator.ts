import type { GzEventTimeline } from '../../timeline/event-timeline.js';
import { asPanel, type Tool } from './tool.js';

export const tool: Tool<GzEventTimeline> = (context) => asPanel(context, 'bottom');
