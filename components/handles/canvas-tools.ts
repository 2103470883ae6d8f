import { html, type TemplateResult } from 'lit';
import { addIcon } from '../foundation/icons.js';
import { button } from '../foundation/widgets.js';
import { ZOOM_STEP } from './canvas-keys.js';
import type { Board } from './model/board.js';
import { strings } from './strings.js';

export const pointIcon = 'M5 9.5a1.5 1.5 0 1 0 .01 0M5 9.5V2.5M3.2 4.2 5 2.4l1.8 1.8M6.5 11h7m-1.7-1.8 1.8 1.8-1.8 1.8';
const minusIcon = 'M3.5 8h9';
const frameIcon = 'M3 6V3h3m4 0h3v3m0 4v3h-3m-4 0H3v-3M8 8h.01';

/** The buttons that zoom and frame, which are all that a finger has for it. */
export function zoomTools(board: Board, language: string, onlyFrame: boolean): TemplateResult {
  const text = strings(language);
  const press = (): void => board.frame([]);
  const frame = button({ label: text.frame, icon: frameIcon, iconOnly: true, part: 'frame', look: 'filled', press });
  if (onlyFrame) return frame;

  const { zoom } = board.viewport;
  const zoomTo = (wanted: number) => () => (board.viewport = board.viewport.zoomedTo(wanted));
  const percent = zoom.toLocaleString(language, { style: 'percent', maximumSignificantDigits: zoom < 1 ? 2 : 3 });
  return html`<div part="zoom" class="zoom">
      ${button({ label: text.zoomOut, icon: minusIcon, iconOnly: true, part: 'zoom-out', press: zoomTo(zoom / ZOOM_STEP) })}
      <button type="button" part="button zoom-reset" class="button" title=${text.resetZoom} @click=${zoomTo(1)}>
        ${percent}
      </button>
      ${button({ label: text.zoomIn, icon: addIcon, iconOnly: true, part: 'zoom-in', press: zoomTo(zoom * ZOOM_STEP) })}
    </div>
    ${frame}`;
}
