import { FrameTask } from '../frame-clock.js';

/**
 * Runs work at the end of every frame: after all the page's frame callbacks, and before the paint. A game may move its
 * camera in a callback that runs after ours, and whatever followed it from a callback would trail by a frame.
 */
export class FrameEnd {
  // A resize observer is called at just that moment, and a new observation always calls it.
  readonly #observer: ResizeObserver;
  readonly #frames = new FrameTask(() => {
    this.#observer.disconnect();
    this.#observer.observe(document.documentElement);
    return true;
  });

  constructor(work: () => void) {
    this.#observer = new ResizeObserver(work);
  }

  start(): void {
    this.#frames.request();
  }

  stop(): void {
    this.#frames.cancel();
    this.#observer.disconnect();
  }
}
