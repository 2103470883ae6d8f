import { example, playground } from '../element-page/examples.js';
import { withInput } from '../element-page/input-map.js';

export default {
  id: 'elements-gz-joystick',
  title: 'Game UI/Elements/gz-joystick',
  component: 'gz-joystick',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'In the brawler': 'showcase--showcase' } },
};

export const Playground = playground('gz-joystick', withInput(/* HTML */ `<gz-joystick action="move"></gz-joystick>`));

/** A floating stick starts under the finger, anywhere in its box. */
export const Floating = example(
  withInput(/* HTML */ `<gz-joystick action="move" mode="floating" style="width: 100%; height: 240px"></gz-joystick>`),
);
