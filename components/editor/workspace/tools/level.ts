import { html } from 'lit';
import type { GzVectorCanvas } from '../../handles/vector-canvas.js';
import { strings } from '../strings.js';
import { asPanel, type Tool } from './tool.js';

/** The handles lie over the game if there is a view of it, and are a panel otherwise. */
export const tool: Tool<GzVectorCanvas> = (context) => {
  const { editor, id, label, language, level } = context;
  // Only the level that the game is playing lies over it. The others keep their edits, and can still be saved.
  const isCurrent = editor === level;
  if (editor.view) {
    delete editor.dataset.panel;
    editor.hidden = !isCurrent;
  } else asPanel(context, 'bottom').hidden = false;
  const { selection } = strings(language);
  return html`${editor}
    <gz-inspector
      id="${id}/selection"
      data-panel=${isCurrent ? selection : `${selection}: ${label}`}
      data-dock="right"
      for=${id}
      follow-selection="item"
    ></gz-inspector>`;
};
