import type { GzInspector } from '../../inspector/inspector.js';
import { asPanel, type Tool } from './tool.js';

export const tool: Tool<GzInspector> = (context) => asPanel(context, 'right');
