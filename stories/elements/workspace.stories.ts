import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-workspace',
  title: 'Editors/Elements/gz-workspace',
  component: 'gz-workspace',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'A game with four files in one workspace': 'showcase--showcase' } },
};

/** Change a value in each tab, and undo takes them back in turn. Drag a tab to another side. */
export const Playground = playground(
  'gz-workspace',
  /* HTML */ `<gz-workspace open style="height: 420px">
    <img src="assets/street.png" alt="The game" style="display: block; width: 100%; height: 100%; object-fit: cover" />
    <gz-inspector data-panel="Player" value='{"speed": 80, "jump": 300}'></gz-inspector>
    <gz-inspector data-panel="Enemies" value='{"health": 40, "armored": false}'></gz-inspector>
  </gz-workspace>`,
);

/** Panels share a file through `for`. A click on the issue in the toolbar shows its panel and its place. */
export const OneFileInTwoPanels = example(
  /* HTML */ `<gz-workspace open style="height: 420px">
    <gz-document
      id="cave"
      value='{"spawn": {"x": 40, "y": 40}, "exit": {"x": 260, "y": 120}, "lives": 0}'
      schema='{"properties": {"spawn": {"x-handle": true}, "exit": {"x-handle": true}, "lives": {"minimum": 1}}}'
    ></gz-document>
    <gz-vector-canvas for="cave" style="height: 100%"></gz-vector-canvas>
    <gz-inspector data-panel="Shop" value='{"potion": 20}'></gz-inspector>
    <gz-inspector data-panel="Cave" for="cave"></gz-inspector>
  </gz-workspace>`,
);

/** Each method adds a file with its panels. `devtools()` gives you such an element without any markup. */
export const FilesFromCode = example(
  /* HTML */ `<gz-workspace id="tools" open style="height: 560px"></gz-workspace>
    <script type="module">
      const tools = document.querySelector('#tools');
      tools?.animator('assets/hero.animator.json', { label: 'Hero', state: 'attack' });
      tools?.inspect('assets/hero.json', { label: 'Sheet' });
    </script>`,
);
