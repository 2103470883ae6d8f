import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-camera',
  title: 'Game UI/Elements/gz-camera',
  component: 'gz-camera',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { Scenes: 'editors-camera--scenes', 'Tuning a game': 'editors-camera--tuning-a-game' } },
};

/** Drag the street. `applyCamera` moves it, as it would a pixi container. */
export const Playground = playground(
  'gz-camera',
  /* HTML */ `<gz-camera id="street" style="height: 260px"
      ><gz-camera-scene
        value='{"area": {"type": "rect", "center": {"x": 320, "y": 120}, "size": {"x": 640, "y": 240}}, "units": [{"name": "Pan", "input": {"type": "drag"}, "action": {"type": "move"}}]}'
      ></gz-camera-scene
      ><img src="assets/street.png" alt="A street" style="position: absolute; image-rendering: pixelated"
    /></gz-camera>
    <script type="module">
      import { applyCamera } from 'gizmokit/adapters';

      const camera = document.querySelector('#street');
      applyCamera(camera.rig, camera.querySelector('img'));
      camera.rig.pose = { x: 320, y: 120, zoom: 2 };
    </script>`,
);

/** An editor with no data of its own tunes the active scene. */
export const WithAnEditor = example(
  /* HTML */ `<gz-camera id="tuned" style="height: 260px"
      ><gz-camera-scene
        value='{"area": {"type": "rect", "center": {"x": 320, "y": 120}, "size": {"x": 640, "y": 240}}, "units": [{"name": "Pan", "input": {"type": "drag"}, "action": {"type": "move"}}, {"name": "Zoom", "input": {"type": "wheel"}, "action": {"type": "zoom", "min": 0.5, "max": 4}}]}'
      ></gz-camera-scene
      ><img src="assets/street.png" alt="A street" style="position: absolute; image-rendering: pixelated" /></gz-camera
    ><gz-camera-profile-editor for="tuned" style="height: 420px"></gz-camera-profile-editor>
    <script type="module">
      import { applyCamera } from 'gizmokit/adapters';

      const camera = document.querySelector('#tuned');
      applyCamera(camera.rig, camera.querySelector('img'));
      camera.rig.pose = { x: 320, y: 120, zoom: 2 };
    </script>`,
);
