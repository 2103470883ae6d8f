import type { GzCameraProfileEditor } from '../../camera/camera-profile-editor.js';
import { asPanel, type Tool } from './tool.js';

/** Beside a game the editor is a column of cards. With its own preview it needs the width. */
export const tool: Tool<GzCameraProfileEditor> = (context) => {
  const { editor, level } = context;
  editor.level = level?.store;
  return asPanel(context, editor.view ? 'right' : 'bottom');
};
