// Each engine is typed by the shape of the few members that are read, so none is imported.
import type { GameView } from '../../core/model/game-view.js';
import { fromRows, multiply, type Mat4 } from '../../core/model/matrix.js';
import type { Size } from '../../core/model/vector.js';
import { fromMatrix2D, gameView, type Matrix2D } from './game-view.js';

interface PixiContainer {
  readonly destroyed: boolean;
  getGlobalTransform(): { a: number; b: number; c: number; d: number; tx: number; ty: number };
}

interface PixiApp {
  readonly stage: PixiContainer;
  readonly renderer: { readonly canvas: unknown; readonly screen: Size };
}

/** A pixi.js 8 game, whose data is in the coordinates of the children of `container`. */
export function pixiView(app: PixiApp, container: PixiContainer = app.stage): GameView {
  return gameView(app.renderer?.canvas as HTMLElement, 2, () => {
    // A destroyed app has no renderer, and may have left the container alive.
    if (container.destroyed || !app.renderer) return undefined;
    const { a, b, c, d, tx: e, ty: f } = container.getGlobalTransform();
    return { matrix: fromMatrix2D({ a, b, c, d, e, f }), size: app.renderer.screen };
  });
}

interface PhaserScene {
  readonly sys: { readonly game: { readonly canvas: HTMLCanvasElement } };
  readonly cameras: { readonly main: PhaserCamera };
}

interface PhaserCamera extends Size {
  readonly scene: PhaserScene;
  readonly visible: boolean;
  readonly x: number;
  readonly y: number;
  readonly scrollX: number;
  readonly scrollY: number;
}

/** Phaser's own types keep these private. It works them out as it renders, with any follow and shake. */
interface PhaserMatrices {
  readonly matrix: Matrix2D;
  /** Phaser 4 only. It has the scroll in it, which `matrix` in Phaser 3 has not. */
  readonly matrixCombined?: Matrix2D;
}

/** A Phaser 3 or 4 game, through one camera or through whichever is a scene's main one. */
export function phaserView(source: PhaserScene | PhaserCamera): GameView {
  const canvas = ('scrollX' in source ? source.scene : source).sys?.game?.canvas;
  return gameView(canvas, 2, () => {
    const camera = 'scrollX' in source ? source : source.cameras.main;
    // A scene that has stopped has no camera, and a camera that was removed has no scene.
    if (!camera?.scene || !camera.visible) return undefined;
    const { x, y, width, height, scrollX, scrollY, matrix, matrixCombined } = camera as PhaserCamera & PhaserMatrices;
    const scroll = fromRows([1, 0, 0, -scrollX], [0, 1, 0, -scrollY]);
    return {
      matrix: matrixCombined ? fromMatrix2D(matrixCombined) : multiply(fromMatrix2D(matrix), scroll),
      size: canvas,
      area: { left: x, top: y, right: x + width, bottom: y + height },
    };
  });
}

interface ThreeObject {
  readonly matrixWorld: { readonly elements: Mat4 };
  updateWorldMatrix(parents: boolean, children: boolean): void;
}

interface ThreeCamera extends ThreeObject {
  readonly near: number;
  readonly projectionMatrix: { readonly elements: Mat4 };
  readonly matrixWorldInverse: { readonly elements: Mat4 };
}

/** A three.js game, whose data is in the coordinates of the children of `parent`, or else in the world's. */
export function threeView(camera: ThreeCamera, canvas: HTMLCanvasElement, parent?: ThreeObject): GameView {
  return gameView(canvas, 3, () => {
    camera.updateWorldMatrix(true, false);
    parent?.updateWorldMatrix(true, false);
    const eye = camera.matrixWorldInverse.elements;
    const toEye = parent ? multiply(eye, parent.matrixWorld.elements) : eye;
    // Depth counts from the near plane, whichever range the renderer's own has.
    const depthRow = [0, 0, -1, -camera.near];
    const lens = camera.projectionMatrix.elements.map((value, at) => (at % 4 === 2 ? depthRow[at >> 2]! : value));
    const [x, y] = [canvas.width / 2, canvas.height / 2];
    return { matrix: multiply(fromRows([x, 0, 0, x], [0, -y, 0, y]), multiply(lens, toEye)), size: canvas };
  });
}

/**
 * A game on a 2D context. `getMatrix` gives what `context.getTransform()` does while the world is drawn: it leads to the
 * canvas's own pixels, so any device pixel ratio is in it. While it gives nothing, no handle shows.
 */
export function canvasView(canvas: HTMLCanvasElement, getMatrix: () => Matrix2D | undefined): GameView {
  return gameView(canvas, 2, () => {
    const matrix = getMatrix();
    return matrix && { matrix: fromMatrix2D(matrix), size: canvas };
  });
}
