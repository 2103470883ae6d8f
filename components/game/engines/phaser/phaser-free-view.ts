// The camera is moved only while its scene is drawn. So the game's code, its follow and its bounds never see the move.
import type { PictureShift } from '../../../core/overlay/game-view.js';
import { invert, rowTimes, type Mat4 } from '../../../core/model/matrix.js';
import type { FreedCamera } from '../game-view.js';
import { matrixOf, type PhaserMatrices, type SceneCamera } from './phaser-scene.js';

/** The rest of what is used. It is kept out of the declared types, because Phaser's own call some of it private. */
interface Camera extends SceneCamera, PhaserMatrices {
  readonly originX: number;
  readonly originY: number;
  readonly zoomX: number;
  readonly zoomY: number;
  readonly rotation: number;
  readonly lerp: object;
  readonly midPoint: object;
  readonly worldView: object;
  preRender(): void;
}

interface Renderer {
  preRender(): void;
  postRender(): void;
}

interface Systems {
  readonly events: Record<'on' | 'off', (type: string, listener: () => void) => unknown>;
  readonly game: {
    readonly isPaused: boolean;
    readonly loop: { readonly running: boolean };
    readonly renderer: Renderer;
    readonly scene: { render(renderer: Renderer): void };
  };
}

/** What each free camera last drew through. All views of the camera share that. */
export const freeMatrices = /* @__PURE__ */ new WeakMap<SceneCamera, Mat4>();

/** @param shownCamera Gives the camera in use. A scene that restarts has a new one. */
export function freePhaserCamera(shownCamera: () => SceneCamera | undefined): FreedCamera {
  let camera = shownCamera() as Camera;
  const { events, game } = camera.scene.sys as unknown as Systems;
  const poseFor = posesFrom(camera);
  let pose = {};
  let restore: (() => void) | undefined;

  const beforeDrawing = (): void => {
    const shown = shownCamera() as Camera | undefined;
    if (!shown) return;
    camera = shown;
    // The game's own camera takes its step first.
    camera.preRender();
    restore = remember(camera);
    Object.assign(camera, pose, { useBounds: false });
    Object.assign(camera.lerp, { x: 0, y: 0 });
  };
  const afterDrawing = (): void => {
    if (restore) freeMatrices.set(camera, matrixOf(camera));
    restore?.();
    restore = undefined;
  };
  /** A game that is paused as a whole draws nothing by itself. */
  const redraw = (): void => {
    if (!shownCamera() || (!game.isPaused && game.loop.running)) return;
    game.renderer.preRender();
    game.scene.render(game.renderer);
    game.renderer.postRender();
  };
  const listen = (method: 'on' | 'off'): void => {
    events[method]('prerender', beforeDrawing);
    events[method]('render', afterDrawing);
  };

  listen('on');
  return {
    show(shift) {
      pose = poseFor(shift);
      redraw();
    },
    release() {
      listen('off');
      freeMatrices.delete(camera);
      redraw();
    },
  };
}

/** Makes the function that gives the camera's settings for a shift of its present picture. */
function posesFrom(camera: Camera): (shift: PictureShift) => object {
  const { scrollX, scrollY, zoomX, zoomY, rotation } = camera;
  const toWorld = invert(matrixOf(camera));
  // The camera zooms about this point of the canvas.
  const origin = { x: camera.x + camera.width * camera.originX, y: camera.y + camera.height * camera.originY };
  return ({ x, y, zoom }) => {
    if (!toWorld) return {};
    const [right, down] = [(origin.x - x) / zoom - origin.x, (origin.y - y) / zoom - origin.y];
    return {
      scrollX: scrollX + rowTimes(toWorld, 0, right, down, 0, 0),
      scrollY: scrollY + rowTimes(toWorld, 1, right, down, 0, 0),
      zoomX: zoomX * zoom,
      zoomY: zoomY * zoom,
      rotation,
    };
  };
}

/** Returns the function that puts back all that the free camera sets, and all that Phaser works out from that. */
function remember(camera: Camera): () => void {
  const keysByObject: [object | undefined, string][] = [
    [camera, 'scrollX scrollY zoomX zoomY rotation useBounds'],
    [camera.lerp, 'x y'],
    [camera.midPoint, 'x y'],
    [camera.worldView, 'x y width height'],
    [camera.matrix, 'a b c d e f'],
    [camera.matrixCombined, 'a b c d e f'],
  ];
  const fields = keysByObject.flatMap(([object, keys]) =>
    object ? keys.split(' ').map((key) => [object, key, Reflect.get(object, key)] as const) : [],
  );
  return () => fields.forEach(([object, key, value]) => Reflect.set(object, key, value));
}
