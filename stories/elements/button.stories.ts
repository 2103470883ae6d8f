import { example, playground } from '../element-page/examples.js';
import { inFrame } from '../element-page/menu-frame.js';

export default {
  id: 'elements-gz-button',
  title: 'Game UI/Elements/gz-button',
  component: 'gz-button',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground('gz-button', /* HTML */ `<gz-button>Play</gz-button>`);

/** `opens` and `closes` need no script. */
export const OpensAMenu = example(
  inFrame(
    /* HTML */ `<gz-button opens="question">Quit</gz-button
      ><gz-menu id="question" heading="Quit the game?"
        ><gz-button closes>Quit</gz-button><gz-button closes autofocus>Keep playing</gz-button></gz-menu
      >`,
  ),
);
