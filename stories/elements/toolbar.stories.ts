import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-toolbar',
  title: 'Editors/Elements/gz-toolbar',
  component: 'gz-toolbar',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'A file that keeps its layout': 'editors-document--file-that-keeps-its-layout' } },
};

/** Change a value, and undo and the unsaved mark come on. */
export const Playground = playground(
  'gz-toolbar',
  /* HTML */ `<gz-document value='{"gravity": 980, "jumpHeight": 96}'
    ><gz-toolbar></gz-toolbar><gz-inspector></gz-inspector
  ></gz-document>`,
);

/** It counts what fails the schema. A click on an issue selects its value. */
export const Issues = example(
  /* HTML */ `<gz-document value='{"lives": 0}' schema='{"properties": {"lives": {"minimum": 1}}}'
    ><gz-toolbar></gz-toolbar><gz-inspector></gz-inspector
  ></gz-document>`,
);

/** What is inside it goes after undo and redo. */
export const YourOwnControls = example(
  /* HTML */ `<gz-toolbar src="assets/hero.animator.json"
    ><label><input type="checkbox" /> Slow motion</label></gz-toolbar
  >`,
);
