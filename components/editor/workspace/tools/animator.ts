import { html } from 'lit';
import { strings } from '../../state-graph/strings.js';
import type { GzEventTimeline } from '../../timeline/event-timeline.js';
import { asPanel, type Tool } from './tool.js';

/** The timeline, and beside it a tab with the state graph of the same animator. */
export const tool: Tool<GzEventTimeline> = (context) => {
  const { id, label, dock, language } = context;
  return html`${asPanel(context, 'bottom')}
    <gz-state-graph
      id="${id}/graph"
      data-panel=${strings(language).tab(label)}
      data-dock=${dock ?? 'bottom'}
      for=${id}
    ></gz-state-graph>`;
};
