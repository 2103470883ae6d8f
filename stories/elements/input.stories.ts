import { example, playground } from '../element-page/examples.js';
import { withInput } from '../element-page/input-map.js';

export default {
  id: 'elements-gz-input',
  title: 'Game UI/Elements/gz-input',
  component: 'gz-input',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'In the brawler': 'showcase--showcase' } },
};

export const Playground = playground(
  'gz-input',
  withInput(/* HTML */ `<gz-prompt action="move">Move</gz-prompt> <gz-prompt action="jump">Jump</gz-prompt>`),
);

/** A key, a pad and the touch controls all feed the same actions. */
export const EveryDevice = example(
  withInput(
    /* HTML */ `<gz-joystick action="move"></gz-joystick> <gz-action-button action="jump">Jump</gz-action-button>
      <gz-prompt action="jump">Jump</gz-prompt>`,
  ),
);
