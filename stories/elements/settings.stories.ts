import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-settings',
  title: 'Game UI/Elements/gz-settings',
  component: 'gz-settings',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

const schema = {
  properties: {
    name: { type: 'string', default: 'Rook', maxLength: 12 },
    difficulty: { enum: ['easy', 'normal', 'hard'], default: 'normal' },
    music: { type: 'integer', minimum: 0, maximum: 100, default: 80, 'x-unit': '%', 'x-group': 'Sound' },
    subtitles: { type: 'boolean', default: true, description: 'Shows what is said.', 'x-group': 'Sound' },
  },
};

export const Playground = playground(
  'gz-settings',
  /* HTML */ `<gz-settings
    persist="example"
    schema="${JSON.stringify(schema).replaceAll('"', '&quot;')}"
  ></gz-settings>`,
);

/** `value` gives the starting values. Without `persist`, nothing is stored. */
export const WithStartingValues = example(
  /* HTML */ `<gz-settings
    schema='{ "properties": { "screenShake": { "type": "boolean", "default": true } } }'
    value='{ "screenShake": false }'
  ></gz-settings>`,
);
