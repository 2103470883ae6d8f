import { example, playground } from '../element-page/examples.js';
import { withInput } from '../element-page/input-map.js';

export default {
  id: 'elements-gz-prompt',
  title: 'Game UI/Elements/gz-prompt',
  component: 'gz-prompt',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'In the brawler': 'showcase--showcase' } },
};

export const Playground = playground('gz-prompt', withInput(/* HTML */ `<gz-prompt action="jump">Jump</gz-prompt>`));

/** With no label it shows the control alone. Press a button on a gamepad, and it changes. */
export const InASentence = example(
  withInput(
    /* HTML */ `<p>Hold <gz-prompt action="dash"></gz-prompt> and move with <gz-prompt action="move"></gz-prompt>.</p>`,
  ),
);
