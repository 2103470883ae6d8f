import { html } from 'lit';
import type { GzVectorCanvas } from '../../handles/vector-canvas.js';
import { strings as outlinerStrings } from '../../outliner/strings.js';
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
  // A panel of the handles has the file's name already.
  const things = editor.view ? label : `${label}: ${outlinerStrings(language).things}`;
  return html`${editor}
    <gz-outliner id="${id}/outliner" data-panel=${things} data-dock="left" for=${id} path=${editor.path}></gz-outliner>
    <gz-inspector
      id="${id}/selection"
      data-panel=${isCurrent ? selection : `${selection}: ${label}`}
      data-dock="right"
      for=${id}
      follow-selection="item"
    ></gz-inspector>`;
};
