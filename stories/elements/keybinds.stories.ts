import { playground } from '../element-page/examples.js';

export default {
  title: 'Elements/gz-keybinds',
  component: 'gz-keybinds',
  tags: ['autodocs', '!dev'],
};

export const Playground = playground(
  'gz-keybinds',
  /* HTML */ `<gz-input>
    <script type="application/json">
      {
        "actions": {
          "move": {
            "type": "vector",
            "title": "Move",
            "bindings": [{ "up": "KeyW", "down": "KeyS", "left": "KeyA", "right": "KeyD" }, "pad:leftStick"]
          },
          "jump": { "title": "Jump", "bindings": ["KeyZ", "pad:south"] },
          "dash": { "title": "Dash", "bindings": ["KeyX", "pad:west"] }
        }
      }
    </script>
    <gz-keybinds></gz-keybinds>
  </gz-input>`,
);
