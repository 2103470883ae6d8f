import type { GameView } from '../../../core/overlay/game-view.js';
import { fromRows, invert, multiply, type Mat4 } from '../../../core/model/matrix.js';
import type { Size } from '../../../core/model/vector.js';
import { fromMatrix2D, gameView, type FreedCamera } from '../game-view.js';

interface PixiMatrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
  clone(): PixiMatrix;
}

interface PixiContainer {
  readonly destroyed: boolean;
  readonly parent: PixiContainer | null;
  readonly localTransform: PixiMatrix;
  updateLocalTransform(): void;
}

/** A list of the objects that a renderer calls at one stage of each render. */
interface PixiRunner {
  add(listener: object): unknown;
  remove(listener: object): unknown;
}

interface PixiApp {
  readonly stage: PixiContainer;
  readonly ticker?: { readonly started: boolean } | null;
  readonly renderer: {
    readonly canvas: unknown;
    readonly screen: Size;
    readonly runners: { readonly prerender: PixiRunner; readonly postrender: PixiRunner };
  };
  render(): void;
}

interface RenderOptions {
  readonly container: PixiContainer;
  /** Stands in for the container's own transform. */
  transform: PixiMatrix;
}

/** For each app with a free camera, what leads from the game's own picture to the free one. All its views share that. */
const corrections = /* @__PURE__ */ new WeakMap<PixiApp, () => Mat4>();

/** A pixi.js 8 game, whose data is in the coordinates of the children of `container`. */
export function pixiView(app: PixiApp, container: PixiContainer = app.stage): GameView {
  return gameView(
    app.renderer?.canvas as HTMLElement,
    2,
    () => {
      // A destroyed app has no renderer, and may have left the container alive.
      if (container.destroyed || !app.renderer) return undefined;
      const [own, correction] = [globalMatrixOf(container), corrections.get(app)];
      return { matrix: correction ? multiply(correction(), own) : own, size: app.renderer.screen };
    },
    ({ matrix }) => freePixiCamera(app, container, matrix),
  );
}

function fromPixiMatrix({ a, b, c, d, tx: e, ty: f }: PixiMatrix): Mat4 {
  return fromMatrix2D({ a, b, c, d, e, f });
}

/** pixi's `getGlobalTransform` is missing or needs an argument before 8.12, and `worldTransform` is a frame old. */
function globalMatrixOf(container: PixiContainer): Mat4 {
  container.updateLocalTransform();
  const local = fromPixiMatrix(container.localTransform);
  return container.parent ? multiply(globalMatrixOf(container.parent), local) : local;
}

/** Moves the whole stage, since any container above `container` may be the game's camera. No container is changed. */
function freePixiCamera(app: PixiApp, container: PixiContainer, start: Mat4): FreedCamera {
  const { prerender, postrender } = app.renderer.runners;
  let wanted = start;
  let ownTransform: PixiMatrix;
  const correction = (): Mat4 => {
    const toWorld = container.destroyed ? undefined : invert(globalMatrixOf(container));
    return toWorld ? multiply(wanted, toWorld) : fromRows([1, 0, 0, 0], [0, 1, 0, 0]);
  };
  const listener = {
    prerender(options: RenderOptions): void {
      if (options.container !== app.stage) return;
      ownTransform = options.transform;
      const [a, b, , , c, d, , , , , , , tx, ty] = multiply(correction(), fromPixiMatrix(ownTransform));
      options.transform = Object.assign(ownTransform.clone(), { a, b, c, d, tx, ty });
    },
    // A game may pass the same options for every frame.
    postrender(options: RenderOptions): void {
      if (options.container === app.stage) options.transform = ownTransform;
    },
  };
  // Stopping the ticker is a common way to pause, and stops the drawing too.
  const redraw = (): void => void (app.ticker?.started || app.render());

  corrections.set(app, correction);
  for (const runner of [prerender, postrender]) runner.add(listener);
  return {
    show({ x, y, zoom }) {
      wanted = multiply(fromRows([zoom, 0, 0, x], [0, zoom, 0, y]), start);
      redraw();
    },
    release() {
      corrections.delete(app);
      if (!app.renderer) return;
      for (const runner of [prerender, postrender]) runner.remove(listener);
      redraw();
    },
  };
}
