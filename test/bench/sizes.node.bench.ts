// What each import adds to a game: built, bundled by esbuild, minified and gzipped, without its lazy chunks.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { eagerBundle } from '../package/eager-bundle.js';

const limits = [
  ['elements/currency-counter', 15, "import 'gizmokit/elements/currency-counter'"],
  ['elements/inspector', 55, "import 'gizmokit/elements/inspector'"],
  [
    'elements/camera with camera-scene',
    22,
    "import 'gizmokit/elements/camera'; import 'gizmokit/elements/camera-scene'",
  ],
  ['CameraRig', 8, "export { CameraRig } from 'gizmokit/runtime'"],
  ['Animator with readSpriteSheet', 7, "export { Animator, readSpriteSheet } from 'gizmokit/runtime'"],
  ['Wallet', 2.5, "export { Wallet } from 'gizmokit/runtime'"],
];

function report(name, limit, code) {
  const size = gzipSync(code, { level: 9 }).length / 1000;
  console.log(`${name}: ${size.toFixed(1)} kB, limit ${limit} kB${size > limit ? ': MISSED' : ''}`);
}

execSync('npm run build', { stdio: 'pipe' });
for (const [name, limit, code] of limits) report(name, limit, eagerBundle(code, process.cwd()).code);
const pixi = readdirSync('dist/cdn/chunks').find((file) => /^pixi-.*\.js$/.test(file));
report("the script tag's pixi chunk", 150, readFileSync(`dist/cdn/chunks/${pixi}`));
