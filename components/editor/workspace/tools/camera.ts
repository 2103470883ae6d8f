import type { GzCameraProfileEditor } from '../../camera/camera-profile-editor.js';
import { asPanel, type Tool } from './tool.js';

export const tool: Tool<GzCameraProfileEditor> = (context) => asPanel(context, 'bottom');
