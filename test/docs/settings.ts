// What the manual's examples take for granted: the reader's own page, variables and files.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { buildThemes } from '../../scripts/themes.mjs';
import { exampleWith, firstExampleOf } from './manual.js';

const hero = `import { Animator, readSpriteSheet } from 'gizmokit/runtime';
  const read = async (name) => (await fetch('art/' + name)).json();
  const animator = new Animator(await read('hero.animator.json'), { sheet: readSpriteSheet(await read('hero.json')) });
  animator.play('attack');`;
const pixi = `import { Application, Assets, Sprite } from 'pixi.js';
  const app = new Application();
  await app.init({ width: 200, height: 100 });
  document.body.append(app.canvas);`;
/** A page's first example, without the scripts that load the kit. */
const markupOf = (page) => firstExampleOf(page).code.replace(/<script type="(importmap|module)">.*?<\/script>/gs, '');
const shop = markupOf('docs/currency.md');
const overlay = {
  before: exampleWith('docs/engines.md', 'handles.schema'),
  after: 'while (handles.handles.length !== 1) await new Promise(requestAnimationFrame);',
};

/** By a text of the example: the `markup` around it, the code `before` and `after` it, or what to `wrap` it in. */
export const settings = {
  'timeline.types': {
    markup: '<gz-event-timeline></gz-event-timeline>',
    before: 'const timeline = document.body.firstChild;',
  },
  'new AnimationEventQueue({ role': {
    before: `${hero} import { AnimationEventQueue } from 'gizmokit/runtime'; const applyDamage = () => {};`,
  },
  'function updateCamera': { markup: '<canvas></canvas>', after: 'updateCamera(0.1, { x: 5, y: 5 });' },
  'coinSource(': {
    markup: shop,
    before: `${pixi} const world = app.stage, enemy = { position: { x: 9, y: 9 } }, { wallet } = document.querySelector('gz-wallet');`,
  },
  'coinPresets.fountain': { markup: shop },
  'gizmokit:coin-effect': { markup: shop, before: exampleWith('docs/currency.md', 'coinPresets.fountain') },
  'handles.view = ': overlay,
  "addEventListener('gz-save'": { markup: '<gz-document></gz-document>' },
  'const span = ': { markup: '<gz-vector-canvas></gz-vector-canvas>' },
  'const date = ': { markup: '<gz-inspector></gz-inspector>' },
  'liveObject = sprite': {
    markup: '<gz-inspector></gz-inspector>',
    before: "import { Sprite } from 'pixi.js'; const sprite = new Sprite();",
  },
  'attachPixiSprite(': { before: hero + pixi },
  'attachPhaserSprite(': {
    before: `${hero} import * as Phaser from 'phaser';
      const scene = await new Promise((created) => new Phaser.Game({ width: 200, height: 200, scene: {
        preload() { this.load.image('hero', 'art/hero.png'); },
        create() { created(this); },
      } }));`,
    wrap: (code) => code.replace(/\bthis\./g, 'scene.'),
  },
  "tools.inspect('/enemies.json'": {
    before: `${hero} ${pixi} import { CameraRig } from 'gizmokit/runtime';
      const world = app.stage, enemies = {}, rig = new CameraRig();`,
  },
  "level('art/cellar.tmj'": {
    before: `import * as Phaser from 'phaser'; const sprites = new Map();
      const scene = await new Promise((created) => new Phaser.Game({ width: 200, height: 200, scene: { create() { created(this); } } }));`,
  },
  'const guard = ': { markup: markupOf('docs/start.md') },
};

const json = (value) => JSON.stringify(value);
const town = exampleWith('docs/camera.md', '"Town"');
const files = {
  '/level.json': json({ spawn: { x: 1, y: 2 }, camera: JSON.parse(town) }),
  '/enemies.json': json({ health: 40 }),
  '/level.schema.json': json({ properties: { spawn: { 'x-handle': true } } }),
  '/town.camera.json': town,
  '/spell.animator.json': json({ states: [{ name: 'cast', motion: { type: 'timed', duration: 1 } }] }),
};

/** The reader's own data and pictures. */
export function dataFile(path) {
  if (path.startsWith('/art/')) return readFile(path.replace('/art/', 'stories/assets/'));
  if (path.endsWith('.png')) return readFile('stories/assets/crate.png');
  return files[path];
}

/** Those, and the packages that the reader has installed. */
export function readersFile(path) {
  if (/\/dist\/(cdn\/)?themes\//.test(path)) return buildThemes()[basename(path, '.css')];
  return path.startsWith('/node_modules/') ? readFile(`.${path}`) : dataFile(path);
}
