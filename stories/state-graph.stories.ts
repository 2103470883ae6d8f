import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../components/elements/animator.js';
import '../components/elements/event-timeline.js';
import '../components/elements/state-graph.js';
import { showWorm, wormMoves } from './skinned-worm.js';

export default { title: 'Editors/State graph' };

/** Press Run, and try the parameters: the graph lights the state, and the timeline plays it. */
export const Overview = {
  render: () =>
    html`<gz-animator src="assets/moves.animator.json">
      <gz-state-graph></gz-state-graph>
      <gz-event-timeline></gz-event-timeline>
    </gz-animator>`,
};

/** `attachThreeMixer` poses a skinned three.js model in the timeline's preview. Scrub it, or run the graph to see the fades. */
export const SkinnedModel = {
  name: 'Skinned model',
  render: () =>
    html`<gz-animator .value=${wormMoves} state="strike">
      <gz-event-timeline ${ref((timeline) => timeline && void showWorm(timeline))}></gz-event-timeline>
      <gz-state-graph></gz-state-graph>
    </gz-animator>`,
};

export const Empty = {
  render: () => html`<gz-state-graph></gz-state-graph>`,
};
