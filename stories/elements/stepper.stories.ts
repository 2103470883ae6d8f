import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-stepper',
  title: 'Game UI/Elements/gz-stepper',
  component: 'gz-stepper',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground(
  'gz-stepper',
  /* HTML */ `<gz-stepper label="Difficulty"
    ><option>Easy</option>
    <option selected>Normal</option>
    <option>Hard</option></gz-stepper
  >`,
);

/** A disabled option is skipped. */
export const WithALockedOption = example(
  /* HTML */ `<gz-stepper label="Hero"
    ><option>Knight</option>
    <option disabled>Wizard</option>
    <option>Thief</option></gz-stepper
  >`,
);
