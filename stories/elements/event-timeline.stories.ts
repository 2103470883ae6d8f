import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-event-timeline',
  title: 'Editors/Elements/gz-event-timeline',
  component: 'gz-event-timeline',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: {
      'An attack in a game': 'editors-event-timeline--attack',
      'A four-way hero': 'editors-event-timeline--four-way-hero',
      'From a grid picture': 'editors-event-timeline--from-a-grid-picture',
      'Blend trees': 'editors-event-timeline--blend-trees',
      'Drawn by the page': 'editors-event-timeline--drawn-by-the-page',
    },
  },
};

/** Drag the hit to another frame, and press Space. */
export const Playground = playground(
  'gz-event-timeline',
  /* HTML */ `<gz-event-timeline src="assets/hero.animator.json" state="attack"></gz-event-timeline>`,
);

/** Given only a sprite sheet, it makes a state for each clip. */
export const FromASheet = example(/* HTML */ `<gz-event-timeline sheet-src="assets/enemy.json"></gz-event-timeline>`);
