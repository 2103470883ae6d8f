import type { Drag } from '../../core/pointer/drag.js';
import { FrameTask } from '../../core/frame-clock.js';
import { clamp } from '../../core/model/numbers.js';
import type { ViewportHost } from './viewport-host.js';

/** Panning starts `MARGIN` pixels inside the edge, and reaches its full speed `FULL_DEPTH` pixels further out. */
const MARGIN = 16;
const FULL_DEPTH = 64;
/** Pixels a second, for each pixel of depth. */
const SPEED = 14;

/** Pans a viewport while a drag is held at its edge. After each step, `catchUp` applies the drag to the new view. */
export class EdgePan {
  readonly #task: FrameTask;
  #drag?: Drag;

  constructor(host: ViewportHost, catchUp: (drag: Drag) => void) {
    this.#task = new FrameTask((seconds) => {
      const drag = this.#drag;
      const size = host.edgePanSize?.();
      if (!drag || !size) return false;
      const { width, height } = size;
      const [x, y] = [depthOf(drag.from.x, drag.to.x, width), depthOf(drag.from.y, drag.to.y, height)];
      if (x === 0 && y === 0) return false;
      const pixels = Math.min(seconds, 0.1) * SPEED;
      host.show(host.viewport().panned(-x * pixels, -y * pixels));
      catchUp(drag);
      return true;
    });
  }

  follow(drag: Drag): void {
    this.#drag = drag;
    this.#task.request();
  }

  stop(): void {
    this.#drag = undefined;
    this.#task.cancel();
  }
}

/** A drag that began at the edge has to go further out to pan, or nothing there could be moved along it. */
function depthOf(from: number, to: number, side: number): number {
  const [low, high] = [Math.min(MARGIN, from - MARGIN), Math.max(side - MARGIN, from + MARGIN)];
  return clamp(to - clamp(to, low, high), -FULL_DEPTH, FULL_DEPTH);
}
