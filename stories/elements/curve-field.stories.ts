import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-curve-field',
  title: 'Editors/Elements/gz-curve-field',
  component: 'gz-curve-field',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The fields in a form': 'editors-fields--overview' } },
};

/** Drag a key or its tangent. A double click adds a key. */
export const Playground = playground(
  'gz-curve-field',
  /* HTML */ `<gz-curve-field
    label="Size"
    value='[{"t": 0, "value": 0, "out": 0}, {"t": 1, "value": 1, "in": 0}]'
  ></gz-curve-field>`,
);

/** The plot fits the keys, and takes the size that CSS gives it. */
export const AnyRange = example(
  /* HTML */ `<gz-curve-field
    label="Enemies by minute"
    style="width: 480px; height: 240px"
    value='[{"t": 0, "value": 5}, {"t": 6, "value": 60, "in": 0, "out": 0}, {"t": 10, "value": 30}]'
  ></gz-curve-field>`,
);
