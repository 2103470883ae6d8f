import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-animation-preview',
  title: 'Editors/Elements/gz-animation-preview',
  component: 'gz-animation-preview',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'Event timeline': 'editors-event-timeline--overview' } },
};

export const Playground = playground(
  'gz-animation-preview',
  /* HTML */ `<gz-animation-preview
    src="assets/hero.animator.json"
    state="run"
    style="max-width: 360px"
  ></gz-animation-preview>`,
);

/** A sprite sheet is enough. `state` then names a clip. */
export const FromASheet = example(
  /* HTML */ `<gz-animation-preview
    sheet-src="assets/hero.json"
    state="reload"
    style="max-width: 360px"
  ></gz-animation-preview>`,
);
