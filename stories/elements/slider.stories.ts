import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-slider',
  title: 'Game UI/Elements/gz-slider',
  component: 'gz-slider',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground(
  'gz-slider',
  /* HTML */ `<gz-slider label="Music" unit="%" value="70"></gz-slider>`,
);

export const InFineSteps = example(
  /* HTML */ `<gz-slider label="Camera speed" min="0.5" max="2" step="0.05" value="1" unit="×"></gz-slider>`,
);
