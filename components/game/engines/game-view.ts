import { clientBox } from '../../core/dom.js';
import type { FreeCamera, GameView, PictureShift } from '../../core/overlay/game-view.js';
import type { Rect } from '../../core/model/geometry.js';
import { fromRows, multiply, type Mat4 } from '../../core/model/matrix.js';
import type { Size } from '../../core/model/vector.js';
import { clientToView } from '../../core/overlay/view-point.js';

/** A 2D matrix, as `DOMMatrix` names its numbers. */
export interface Matrix2D {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

/** What an engine draws, in its own pixels, of which `size` fill the canvas. */
export interface Drawing {
  readonly matrix: Mat4;
  readonly size: Size;
  /** The camera's share of the canvas. By default, all of it. */
  readonly area?: Rect;
}

/** An engine's camera while it is free. Its shifts are in the engine's own pixels. */
export type FreedCamera = Omit<FreeCamera, 'canvas'>;

export function fromMatrix2D({ a, b, c, d, e, f }: Matrix2D): Mat4 {
  return fromRows([a, c, 0, e], [b, d, 0, f]);
}

/**
 * Puts an engine's drawing on the page, however CSS sizes, turns or mirrors its canvas.
 * @param free Takes over the engine's camera, which is showing the given drawing.
 */
export function gameView(
  canvas: HTMLElement,
  dimensions: 2 | 3,
  drawing: () => Drawing | undefined,
  free?: (drawn: Drawing) => FreedCamera,
): GameView {
  if (typeof canvas?.getBoundingClientRect !== 'function') {
    throw new TypeError("A view needs the game's canvas element. Make the view once the game has started.");
  }
  return {
    dimensions,
    freeCamera: free && freeCameraOn(canvas, drawing, free),
    focus: () => canvas.focus({ preventScroll: true }),
    read() {
      const box = clientBox(canvas);
      const drawn = box.width > 0 && box.height > 0 ? drawing() : undefined;
      if (!drawn) return undefined;
      const { matrix, size, area = { left: 0, top: 0, right: size.width, bottom: size.height } } = drawn;
      const toView = clientToView(canvas, size);
      const [zero, right, down] = [toView({ x: 0, y: 0 }), toView({ x: 1, y: 0 }), toView({ x: 0, y: 1 })];
      const toClient = new DOMMatrix([
        right.x - zero.x,
        right.y - zero.y,
        down.x - zero.x,
        down.y - zero.y,
        zero.x,
        zero.y,
      ]).inverse();
      const corners = [area.left, area.right].flatMap((x) =>
        [area.top, area.bottom].map((y) => toClient.transformPoint({ x, y })),
      );
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      return {
        matrix: multiply(fromMatrix2D(toClient), matrix),
        area: {
          left: Math.max(box.left, Math.min(...xs)),
          top: Math.max(box.top, Math.min(...ys)),
          right: Math.min(box.right, Math.max(...xs)),
          bottom: Math.min(box.bottom, Math.max(...ys)),
        },
      };
    },
  };
}

function freeCameraOn(
  canvas: HTMLElement,
  drawing: () => Drawing | undefined,
  free: (drawn: Drawing) => FreedCamera,
): FreeCamera {
  let freed: FreedCamera | undefined;
  return {
    canvas,
    show(shift) {
      const drawn = drawing();
      if (drawn) (freed ??= free(drawn)).show(inEnginePixels(shift, canvas, drawn.size));
    },
    release() {
      freed?.release();
      freed = undefined;
    },
  };
}

function inEnginePixels(shift: PictureShift, canvas: HTMLElement, size: Size): PictureShift {
  const toView = clientToView(canvas, size);
  const [from, to, { zoom }] = [toView({ x: 0, y: 0 }), toView(shift), shift];
  return { x: to.x - from.x * zoom, y: to.y - from.y * zoom, zoom };
}
