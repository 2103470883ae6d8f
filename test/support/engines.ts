// Real game engines for browser tests. Each `start…` puts a running game with a black canvas on the page, and removes it
// when the test ends. `parent` is where the canvas goes; by default a new block at the end of the body.
import { afterTest } from './page.js';
import { setPixelRatio } from './user.js';

function newBlock() {
  const block = document.body.appendChild(document.createElement('div'));
  afterTest(() => block.remove());
  return block;
}

/** pixi.js 8: `{ PIXI, app, canvas }`. Further options go to `app.init`. */
export async function startPixi({ parent = newBlock(), width = 400, height = 300, PIXI, ...options } = {}) {
  PIXI ??= await import('pixi.js');
  const app = new PIXI.Application();
  await app.init({ width, height, resolution: devicePixelRatio, autoDensity: true, ...options });
  // The pools stay, since the kit's own renderers share them.
  afterTest(() => app.destroy({ removeView: true, releaseGlobalResources: false }, { children: true }));
  parent.append(app.canvas);
  return { PIXI, app, canvas: app.canvas };
}

const phaserBuilds = {
  3: '/node_modules/phaser3/dist/phaser.esm.min.js',
  4: '/node_modules/phaser/dist/phaser.esm.min.js',
};

/** Phaser 3 or 4, once its scene is created: `{ Phaser, game, scene, canvas }`. Further options join the game's config. */
export async function startPhaser(
  version,
  { parent = newBlock(), width = 400, height = 300, preload, ...config } = {},
) {
  const Phaser = await import(phaserBuilds[version]);
  const scene = await new Promise((created) => {
    const create = function () {
      created(this);
    };
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({ type: Phaser.AUTO, parent, width, height, ...quiet, scene: { preload, create }, ...config });
  });
  const { game } = scene;
  afterTest(
    () =>
      new Promise((destroyed) => {
        game.events.once('destroy', destroyed);
        game.destroy(true);
        game.loop.wake();
      }),
  );
  return { Phaser, game, scene, canvas: game.canvas };
}

/** three.js, with a perspective camera at (0, 0, 10): `{ THREE, renderer, scene, camera, canvas }`. */
export async function startThree({ parent = newBlock(), width = 400, height = 300 } = {}) {
  const THREE = await import('three');
  const renderer = new THREE.WebGLRenderer();
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(width, height);
  const game = { THREE, renderer, scene: new THREE.Scene(), canvas: renderer.domElement };
  game.camera = new THREE.PerspectiveCamera(50, width / height, 0.1, 1000);
  game.camera.position.z = 10;
  renderer.setAnimationLoop(() => renderer.render(game.scene, game.camera));
  afterTest(() => {
    renderer.setAnimationLoop(null);
    renderer.dispose();
    renderer.forceContextLoss();
    game.canvas.remove();
  });
  parent.append(game.canvas);
  return game;
}

/** Canvas 2D: `{ canvas, context }`. `draw(context)` runs each frame, in device pixels, on a cleared canvas. */
export function startCanvas2D({ parent = newBlock(), width = 400, height = 300, draw = () => {} } = {}) {
  const canvas = parent.appendChild(document.createElement('canvas'));
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  canvas.style.cssText = `width: ${width}px; height: ${height}px`;
  const context = canvas.getContext('2d');
  let request = requestAnimationFrame(function frame() {
    request = requestAnimationFrame(frame);
    context.reset();
    context.fillRect(0, 0, canvas.width, canvas.height);
    draw(context);
  });
  afterTest(() => {
    cancelAnimationFrame(request);
    canvas.remove();
  });
  return { canvas, context };
}

/** Gives the page this device pixel ratio for the rest of the test. Screenshots are then that much larger. */
export async function usePixelRatio(ratio) {
  await setPixelRatio(ratio);
  afterTest(() => setPixelRatio(1));
}
