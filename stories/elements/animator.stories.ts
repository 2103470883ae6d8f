import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-animator',
  title: 'Editors/Elements/gz-animator',
  component: 'gz-animator',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'Event timeline': 'editors-event-timeline--overview' } },
};

export const Playground = playground(
  'gz-animator',
  /* HTML */ `<gz-animator src="assets/hero.animator.json" state="attack"
    ><gz-animation-preview no-controls></gz-animation-preview><gz-event-timeline></gz-event-timeline
  ></gz-animator>`,
);

/** `for` reaches an animator that is not an ancestor. */
export const FromElsewhere = example(
  /* HTML */ `<gz-animator id="hero" src="assets/hero.animator.json" state="walk"></gz-animator
    ><gz-animation-preview for="hero" style="max-width: 360px"></gz-animation-preview>`,
);
