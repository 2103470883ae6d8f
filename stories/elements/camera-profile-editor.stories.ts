import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-camera-profile-editor',
  title: 'Editors/Elements/gz-camera-profile-editor',
  component: 'gz-camera-profile-editor',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: {
      Following: 'editors-camera--following',
      'Tuning a game': 'editors-camera--tuning-a-game',
      'Rooms on a running game': 'editors-camera-rooms--draw-rooms',
      'A platformer': 'editors-camera-ready-made-profiles--platformer',
    },
  },
};

/** Drag and scroll in the village, and change the units while you do. */
export const Playground = playground(
  'gz-camera-profile-editor',
  /* HTML */ `<gz-camera-profile-editor
    ><script type="application/json">
      {
        "format": "gizmokit/camera-profile",
        "version": 1,
        "units": [
          { "name": "Pan", "input": { "type": "drag" }, "action": { "type": "move" } },
          { "name": "Zoom", "input": { "type": "wheel" }, "action": { "type": "zoom", "min": 0.5, "max": 4 } }
        ],
        "area": { "type": "rect", "center": { "x": 0, "y": 0 }, "size": { "x": 2000, "y": 1000 } }
      }
    </script></gz-camera-profile-editor
  >`,
);

/** With no data, it offers profiles to start from. */
export const Empty = example(/* HTML */ `<gz-camera-profile-editor></gz-camera-profile-editor>`);
