import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-number-field',
  title: 'Editors/Elements/gz-number-field',
  component: 'gz-number-field',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The fields in a form': 'editors-fields--overview' } },
};

/** Drag the label, press the arrow keys, or type `16*3+2`. */
export const Playground = playground(
  'gz-number-field',
  /* HTML */ `<gz-number-field label="Speed" value="120" min="0" unit="px/s"></gz-number-field>`,
);

/** An edit stays between `min` and `max`. */
export const LimitsAndSteps = example(
  /* HTML */ `<div style="display: grid; gap: 8px">
    <gz-number-field label="Volume" value="0.8" min="0" max="1" step="0.05"></gz-number-field
    ><gz-number-field label="Lives" value="3" min="1" integer></gz-number-field>
  </div>`,
);

/** Empty, invalid and disabled. */
export const States = example(
  /* HTML */ `<div style="display: grid; gap: 8px">
    <gz-number-field label="Lifetime" placeholder="For ever"></gz-number-field
    ><gz-number-field label="Health" value="-5" invalid></gz-number-field
    ><gz-number-field label="Level" value="3" disabled></gz-number-field>
  </div>`,
);
