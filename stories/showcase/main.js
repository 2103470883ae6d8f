// Joins the level's document, the rules, the drawing and the page.
import { CameraRig, readSpriteSheet } from 'gizmokit';
import { attachCameraInput, coinSource, pixiView } from 'gizmokit/adapters';
import { attachControls } from './controls.js';
import { attachEditors } from './editors.js';
import { Game } from './game.js';
import { attachHud } from './hud.js';
import { createScene } from './scene.js';

const level = document.querySelector('gz-document');
const canvas = document.querySelector('canvas');
await level.ready;
const { store } = level;

const loadSheet = async ({ sheet }) => readSpriteSheet(await (await fetch(sheet)).json());
const sheets = { hero: await loadSheet(store.value.moves.hero), enemy: await loadSheet(store.value.moves.enemy) };

const rig = new CameraRig();
document.querySelector('gz-camera-scene').rig = rig;
attachCameraInput(canvas, rig);

export const game = new Game(store.value, sheets, rig);
// This is all that makes an edit, an undo or an opened file show in the game. A level with issues waits until it is mended.
store.subscribe((value) => store.issues.length === 0 && game.setLevel(value));

const scene = await createScene(canvas, game);
const view = pixiView(scene.app, scene.world);
const hud = attachHud(game);
const toggleEditors = attachEditors(store, game, view);

game.onPayload = (payload, fighter) => {
  if (payload.type === 'sound') hud.playSound(payload.src, payload.volume);
  if (payload.type === 'effect') scene.addEffect(payload, fighter.transform);
};
game.onBeaten = (enemy) => {
  const source = coinSource(view, scene.chestOf(enemy));
  hud.wallet.grant({ gold: enemy.stats.gold }, { source });
};

// A drag looks along the street, and the camera stays there until the player next presses a key.
canvas.addEventListener('pointerdown', () => (game.following = false));
const steering = attachControls({
  any: () => (game.following = true),
  attack: () => game.hero.wish('attack'),
  jump: () => game.hero.wish('jump'),
  restart: () => game.restart(),
  shop: hud.toggleShop,
  sound: hud.toggleSound,
  edit: toggleEditors,
});

scene.app.ticker.add(({ deltaMS }) => {
  const seconds = hud.shopping ? 0 : deltaMS / 1000;
  game.advance(seconds, steering());
  scene.draw(seconds);
  hud.draw();
});
canvas.focus();
