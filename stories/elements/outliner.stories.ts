import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-outliner',
  title: 'Editors/Elements/gz-outliner',
  component: 'gz-outliner',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The inspector': 'elements-gz-inspector--docs' } },
};

/** Drag a row to reorder it, and press F2 to rename it. */
export const Playground = playground(
  'gz-outliner',
  /* HTML */ `<gz-outliner style="max-width: 280px"
    ><script type="application/json">
      {
        "hero": { "position": { "x": 0, "y": 0 } },
        "enemies": [
          { "name": "Gloop", "type": "slime", "position": { "x": 120, "y": 40 } },
          { "name": "Flap", "type": "bat", "position": { "x": 220, "y": -30 } }
        ],
        "torches": [{ "x": 40, "y": 80 }]
      }
    </script></gz-outliner
  >`,
);

/** The eye hides a thing's handles, the padlock locks them, and a double click frames them. */
export const BesideACanvas = example(
  /* HTML */ `<gz-document style="display: grid; grid-template-columns: 200px 1fr 260px; height: 320px"
    ><script type="application/json">
      {
        "enemies": [
          { "name": "Gloop", "position": { "x": 120, "y": 40 }, "patrol": [{ "x": 80, "y": 90 }] },
          { "name": "Flap", "position": { "x": 220, "y": -30 } }
        ]
      }
    </script>
    <gz-outliner></gz-outliner>
    <gz-vector-canvas></gz-vector-canvas>
    <gz-inspector follow-selection="item"></gz-inspector>
  </gz-document>`,
);
