import { playground } from '../element-page/examples.js';

export default {
  title: 'Elements/gz-settings',
  component: 'gz-settings',
  tags: ['autodocs', '!dev'],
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
