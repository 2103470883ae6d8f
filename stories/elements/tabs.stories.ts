import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-tabs',
  title: 'Game UI/Elements/gz-tabs',
  component: 'gz-tabs',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground(
  'gz-tabs',
  /* HTML */ `<gz-tabs
    ><div data-tab="Game">
      <gz-toggle label="Hints" checked></gz-toggle><gz-toggle label="Screen shake"></gz-toggle>
    </div>
    <gz-slider data-tab="Sound" label="Music" unit="%" value="70"></gz-slider
  ></gz-tabs>`,
);

/** A child without `data-tab` shows under each page. */
export const WithASharedButton = example(
  /* HTML */ `<gz-tabs style="height: 12em"
    ><p data-tab="Map">The harbour</p>
    <p data-tab="Quests">Find the lighthouse keeper</p>
    <gz-button>Done</gz-button></gz-tabs
  >`,
);
