import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-keybinds',
  title: 'Game UI/Elements/gz-keybinds',
  component: 'gz-keybinds',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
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

/** With `persist` on the input, the player's changes last through a reload. */
export const Kept = example(
  /* HTML */ `<gz-input persist="example">
    <script type="application/json">
      { "actions": { "talk": { "title": "Talk", "bindings": ["KeyE", "pad:north"] } } }
    </script>
    <gz-keybinds></gz-keybinds>
  </gz-input>`,
);
