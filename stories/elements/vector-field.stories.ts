import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-vector-field',
  title: 'Editors/Elements/gz-vector-field',
  component: 'gz-vector-field',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The fields in a form': 'editors-fields--overview' } },
};

/** Drag the letter of an axis. */
export const Playground = playground(
  'gz-vector-field',
  /* HTML */ `<gz-vector-field label="Spawn" value="32 8"></gz-vector-field>`,
);

/** A third number adds z. */
export const ThreeAxes = example(
  /* HTML */ `<gz-vector-field label="Offset" value="0.5 0 -1.5" step="0.1"></gz-vector-field>`,
);
