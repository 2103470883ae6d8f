import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-gradient-field',
  title: 'Editors/Elements/gz-gradient-field',
  component: 'gz-gradient-field',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The fields in a form': 'editors-fields--overview' } },
};

/** Press the bar to add a stop, and drag a stop to move it. */
export const Playground = playground(
  'gz-gradient-field',
  /* HTML */ `<gz-gradient-field
    label="Sky"
    value='[{"t": 0, "color": "#1b2a6b"}, {"t": 0.6, "color": "#e5484d"}, {"t": 1, "color": "#ffc94d"}]'
  ></gz-gradient-field>`,
);

/** Two more hex digits give a stop an alpha. */
export const FadingOut = example(
  /* HTML */ `<gz-gradient-field
    label="Smoke"
    value='[{"t": 0, "color": "#ffc94d"}, {"t": 1, "color": "#80808000"}]'
  ></gz-gradient-field>`,
);
