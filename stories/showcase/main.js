// Joins the level's document, the rules, the drawing and the page.
import { CameraRig, readSpriteSheet } from 'gizmokit';
import { attachCameraInput, coinSource, pixiView } from 'gizmokit/adapters';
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
const hud = attachHud(game, view);
const toggleEditors = attachEditors(store, game, view);

game.onPayload = (payload, fighter) => {
  if (payload.type === 'sound') hud.playSound(payload.src, payload.volume);
  if (payload.type === 'effect') scene.addEffect(payload, fighter.transform);
};
game.onHit = hud.showHit;
game.onBeaten = (enemy) => {
  const source = coinSource(view, scene.chestOf(enemy));
  hud.wallet.grant({ gold: enemy.stats.gold }, { source });
};

// A drag looks along the street, and the camera stays there until the hero next acts.
canvas.addEventListener('pointerdown', () => (game.following = false));
document.querySelector('#edit').addEventListener('click', toggleEditors);

const { inputMap: input } = document.querySelector('gz-input');
scene.app.ticker.add(({ deltaMS }) => {
  // An open menu blocks the map.
  const seconds = input.blocked ? 0 : deltaMS / 1000;
  input.advance(seconds);
  const { x, y } = input.vector('move');
  const move = ['attack', 'jump'].find((action) => input.pressed(action));
  if (move) game.hero.wish(move);
  if (move || x || y) game.following = true;
  if (input.pressed('restart')) game.restart();
  if (input.pressed('sound')) hud.toggleSound();
  if (input.pressed('edit')) toggleEditors();

  game.advance(seconds, { x, z: -y });
  scene.draw(seconds);
  hud.draw();
});
canvas.focus();
