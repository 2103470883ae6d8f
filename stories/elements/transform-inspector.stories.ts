import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-transform-inspector',
  title: 'Editors/Elements/gz-transform-inspector',
  component: 'gz-transform-inspector',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'A street': 'editors-2-5d-transform--street' } },
};

export const Playground = playground(
  'gz-transform-inspector',
  /* HTML */ `<gz-transform-inspector style="max-width: 360px" space='{"maxZ": 240}'
    ><script type="application/json">
      { "position": { "x": 120, "y": 40, "z": 80 }, "scale": 1.2 }
    </script></gz-transform-inspector
  >`,
);

/** It drives the gizmo of a 2.5D canvas in the same document. */
export const BesideACanvas = example(
  /* HTML */ `<gz-document style="display: grid; grid-template-columns: repeat(auto-fit, minmax(280px, 1fr)); gap: 1px"
    ><script type="application/json">
      { "hero": { "position": { "x": 240, "y": 60, "z": 120 } }, "space": { "maxZ": 400 } }
    </script>
    <gz-vector-canvas projection="2.5d" space-path="/space"></gz-vector-canvas
    ><gz-transform-inspector path="/hero" space-path="/space"></gz-transform-inspector
  ></gz-document>`,
);
