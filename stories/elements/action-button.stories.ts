import { example, playground } from '../element-page/examples.js';
import { withInput } from '../element-page/input-map.js';

export default {
  id: 'elements-gz-action-button',
  title: 'Game UI/Elements/gz-action-button',
  component: 'gz-action-button',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'In the brawler': 'showcase--showcase' } },
};

export const Playground = playground(
  'gz-action-button',
  withInput(/* HTML */ `<gz-action-button action="jump">Jump</gz-action-button>`),
);

/** Tokens set the size and the colour. Press Space or Shift, and the buttons go down too. */
export const SizesAndColours = example(
  withInput(
    /* HTML */ `<gz-action-button action="jump" style="--gz-action-button-size: 104px">Jump</gz-action-button>
      <gz-action-button action="dash" style="--gz-color-action: #2563d8">Dash</gz-action-button>
      <gz-action-button action="dash" disabled>Dash</gz-action-button>`,
  ),
);
