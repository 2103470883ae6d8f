import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { PanZoom } from '../../viewport/model/viewport.js';
import type { TimeWindow } from '../model/time-window.js';

/** A time window in the pixels of the track. The content's x is a progress, and y neither pans nor zooms. */
export class TrackViewport implements PanZoom {
  /** @param ruler Where the ruler lies in the track. */
  constructor(
    readonly window: TimeWindow,
    readonly ruler: { readonly left: number; readonly width: number },
  ) {}

  /** How far across the ruler an x of the track lies: 0 is the ruler's left end, and 1 its right. */
  across(x: number): number {
    return (x - this.ruler.left) / this.ruler.width;
  }

  toScreen({ x, y }: Vec2): Vec2 {
    return { x: this.ruler.left + this.window.across(x) * this.ruler.width, y };
  }

  toContent({ x, y }: Vec2): Vec2 {
    return { x: this.window.progressAt(this.across(x)), y };
  }

  panned(x: number): this {
    return this.#showing(this.window.from(this.window.progressAt(-x / this.ruler.width)));
  }

  zoomedBy(factor: number, about: Vec2): this {
    return this.#showing(this.window.zoomed(factor, this.window.progressAt(clamp(this.across(about.x), 0, 1))));
  }

  restoredTo({ window }: this): this {
    return this.#showing(window);
  }

  #showing(window: TimeWindow): this {
    return new TrackViewport(window, this.ruler) as this;
  }
}
