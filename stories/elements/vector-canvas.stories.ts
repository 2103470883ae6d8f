import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-vector-canvas',
  title: 'Editors/Elements/gz-vector-canvas',
  component: 'gz-vector-canvas',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: {
      'Every kind of handle': 'editors-vector-canvas--kinds',
      'A kind of your own': 'editors-vector-canvas--own-kind',
      'On a running game': 'editors-on-a-running-game--pixi',
    },
  },
};

/** With no schema, every vector gets a handle. */
export const Playground = playground(
  'gz-vector-canvas',
  /* HTML */ `<gz-vector-canvas style="height: 320px"
    ><script type="application/json">
      {
        "spawn": { "x": 40, "y": 120, "z": 0 },
        "chest": { "x": 200, "y": 60, "z": 80 },
        "exit": { "x": 340, "y": 140, "z": 40 }
      }
    </script></gz-vector-canvas
  >`,
);

/** `x-handle` in the schema says what gets a handle, and of which kind. */
export const PathsAndAreas = example(
  /* HTML */ `<gz-vector-canvas style="height: 320px"
    ><script type="application/json">
      {
        "patrol": [
          { "x": 0, "y": 80 },
          { "x": 90, "y": 10 },
          { "x": 180, "y": 100 }
        ],
        "arena": { "center": { "x": 340, "y": 60 }, "size": { "x": 160, "y": 120 } }
      }
    </script>
    <script type="application/schema+json">
      { "properties": { "patrol": { "x-handle": { "kind": "path" } }, "arena": { "x-handle": { "kind": "rect" } } } }
    </script></gz-vector-canvas
  >`,
);

/** A picture of the level lies under the handles, which snap to 8 px. */
export const OverALevel = example(
  /* HTML */ `<gz-vector-canvas
    background="assets/street.png"
    snap="8"
    value='{"hero": {"x": 120, "y": 192}, "guard": {"x": 480, "y": 176}}'
  ></gz-vector-canvas>`,
);
