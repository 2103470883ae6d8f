import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-state-graph',
  title: 'Editors/Elements/gz-state-graph',
  component: 'gz-state-graph',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'State graph': 'editors-state-graph--overview' } },
};

export const Playground = playground(
  'gz-state-graph',
  /* HTML */ `<gz-state-graph src="assets/moves.animator.json"></gz-state-graph>`,
);

/** Inside one `<gz-animator>`, the graph and the timeline share the file, the animator and the selected state. */
export const WithATimeline = example(
  /* HTML */ `<gz-animator src="assets/moves.animator.json"
    ><gz-state-graph></gz-state-graph><gz-event-timeline></gz-event-timeline
  ></gz-animator>`,
);
