// What each import of the built kit adds to a game. size-limit's own bundlers would count the lazy chunks too, so
// the bundles are made here, and it weighs them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { eagerBundle } from './test/package/eager-bundle.mjs';

const FOLDER = 'node_modules/.cache/gizmokit-sizes';

const elements = (...names) => names.map((name) => `import 'gizmokit/elements/${name}';`).join('');

const imports = [
  ['the HUD elements', '32 kB', elements('input', 'hud', 'meter', 'joystick', 'action-button', 'prompt')],
  ['the menu elements', '45 kB', elements('menu', 'button', 'settings', 'keybinds', 'dialogue', 'inventory')],
  ['InputMap', '3.5 kB', "export { InputMap } from 'gizmokit/runtime'"],
  ['Inventory', '3.5 kB', "export { Inventory } from 'gizmokit/runtime'"],
  ['elements/currency-counter', '18 kB', "import 'gizmokit/elements/currency-counter'"],
  ['elements/inspector', '90 kB', "import 'gizmokit/elements/inspector'"],
  [
    'elements/camera with camera-scene',
    '30 kB',
    "import 'gizmokit/elements/camera'; import 'gizmokit/elements/camera-scene'",
  ],
  ['CameraRig', '14 kB', "export { CameraRig } from 'gizmokit/runtime'"],
  ['Animator with readSpriteSheet', '12 kB', "export { Animator, readSpriteSheet } from 'gizmokit/runtime'"],
  ['Wallet', '3.5 kB', "export { Wallet } from 'gizmokit/runtime'"],
];

mkdirSync(FOLDER, { recursive: true });

export default [
  ...imports.map(([name, limit, code], index) => {
    const path = `${FOLDER}/${index}.js`;
    writeFileSync(path, eagerBundle(code, process.cwd()).code);
    return { name, limit, path, gzip: true };
  }),
  { name: "the script tag's pixi chunk", limit: '150 kB', path: 'dist/cdn/chunks/pixi-*.js', gzip: true },
];
