import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-toggle',
  title: 'Game UI/Elements/gz-toggle',
  component: 'gz-toggle',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground('gz-toggle', /* HTML */ `<gz-toggle label="Screen shake" checked></gz-toggle>`);

export const WithADescription = example(
  /* HTML */ `<gz-toggle label="Hints" description="Shows the way when you are lost"></gz-toggle>`,
);
