import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-inspector',
  title: 'Editors/Elements/gz-inspector',
  component: 'gz-inspector',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: {
      'Every kind of row': 'editors-inspector--every-row',
      'A field of your own': 'editors-inspector--own-field',
      'Ten thousand items': 'editors-inspector--ten-thousand-items',
    },
  },
};

/** Drag a label to scrub its number. Ctrl+Z undoes it. */
export const Playground = playground(
  'gz-inspector',
  /* HTML */ `<gz-inspector style="max-width: 360px"
    ><script type="application/json">
      { "name": "Rook", "speed": 64, "boss": false, "spawnPoint": { "x": 32, "y": 8 } }
    </script></gz-inspector
  >`,
);

/** A schema adds limits, units and better controls. */
export const WithASchema = example(
  /* HTML */ `<gz-inspector style="max-width: 360px"
    ><script type="application/json">
      { "health": 120, "volume": 0.8, "tint": "#e5484d", "temper": "wary" }
    </script>
    <script type="application/schema+json">
      {
        "properties": {
          "health": { "type": "integer", "minimum": 1, "x-unit": "hp" },
          "volume": { "type": "number", "minimum": 0, "maximum": 1, "x-widget": "slider" },
          "tint": { "type": "string", "x-widget": "color" },
          "temper": { "enum": ["calm", "wary", "angry"] }
        }
      }
    </script></gz-inspector
  >`,
);

/** Items are added, duplicated, deleted and dragged into order. */
export const Lists = example(
  /* HTML */ `<gz-inspector style="max-width: 360px"
    ><script type="application/json">
      {
        "drops": [
          { "name": "Gold", "chance": 0.8 },
          { "name": "Potion", "chance": 0.15 }
        ]
      }
    </script></gz-inspector
  >`,
);

/** Data that fails its schema is kept, and flagged. */
export const Issues = example(
  /* HTML */ `<gz-inspector
    style="max-width: 360px"
    value='{"speed": -3}'
    schema='{"properties": {"speed": {"minimum": 0}}}'
  ></gz-inspector>`,
);
