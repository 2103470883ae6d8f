import type { Rect } from '../../../core/model/geometry.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';

/**
 * A pan and a zoom, as `ViewportInput` needs them. It is immutable: each method returns a new one.
 * `Viewport` is the one for 2D content. An editor with other rules, such as a timeline, implements its own.
 */
export interface PanZoom {
  /** Where a point of the content is, in the pixels of the editor's element. */
  toScreen(point: Vec2): Vec2;
  /** The inverse of `toScreen`. */
  toContent(point: Vec2): Vec2;
  /** Moves the content by some pixels. */
  panned(x: number, y: number): this;
  /** The content at the screen point `about` stays there. */
  zoomedBy(factor: number, about: Vec2): this;
  /** Takes the pan and the zoom of an earlier viewport, and keeps the present size. */
  restoredTo(earlier: this): this;
}

const [MIN_ZOOM, MAX_ZOOM] = [1e-4, 1e4];

/** Content that would fit at up to this zoom is shown at 100%, where a drag gives whole numbers. */
const LIFE_SIZE_UP_TO = 3;

/** Which part of some 2D content an element shows. */
export class Viewport implements PanZoom {
  /** @param center The point of the content that lies in the middle of the element. */
  constructor(
    readonly size: Size = { width: 0, height: 0 },
    readonly center: Vec2 = { x: 0, y: 0 },
    readonly zoom = 1,
  ) {}

  get rect(): Rect {
    return { left: 0, top: 0, right: this.size.width, bottom: this.size.height };
  }

  /** Every other method makes its result here, so a subclass overrides only this one. */
  with({ size = this.size, center = this.center, zoom = this.zoom }): this {
    return new Viewport(size, center, zoom) as this;
  }

  toScreen({ x, y }: Vec2): Vec2 {
    const { size, center, zoom } = this;
    return { x: size.width / 2 + (x - center.x) * zoom, y: size.height / 2 + (y - center.y) * zoom };
  }

  toContent({ x, y }: Vec2): Vec2 {
    const { size, center, zoom } = this;
    return { x: center.x + (x - size.width / 2) / zoom, y: center.y + (y - size.height / 2) / zoom };
  }

  panned(x: number, y: number): this {
    return this.with({ center: { x: this.center.x - x / this.zoom, y: this.center.y - y / this.zoom } });
  }

  zoomedTo(wanted: number, about: Vec2 = { x: this.size.width / 2, y: this.size.height / 2 }): this {
    const [x, y] = [about.x - this.size.width / 2, about.y - this.size.height / 2];
    return this.panned(-x, -y)
      .with({ zoom: clamp(wanted, MIN_ZOOM, MAX_ZOOM) })
      .panned(x, y);
  }

  zoomedBy(factor: number, about?: Vec2): this {
    return this.zoomedTo(this.zoom * factor, about);
  }

  restoredTo({ center, zoom }: this): this {
    return this.with({ center, zoom });
  }

  /**
   * Shows a rectangle of the content whole. A single point is centred at the present zoom.
   * @param fills Takes the largest whole zoom that fits, even where 100% would do.
   */
  fitting({ left, top, right, bottom }: Rect, maxZoom = MAX_ZOOM, fills = false): this {
    if (!Number.isFinite(right - left + bottom - top)) return this;
    const { width, height } = this.size;
    // The margins leave room for labels and arrows.
    const room = { width: width - 2 * Math.min(100, width / 7), height: height - 2 * Math.min(56, height / 7) };
    const fit = Math.min(room.width / (right - left), room.height / (bottom - top));
    const enlarged = fills ? Math.floor(fit) : fit <= LIFE_SIZE_UP_TO ? 1 : fit;
    const zoom = clamp(!Number.isFinite(fit) ? this.zoom : fit >= 1 ? enlarged : fit, MIN_ZOOM, maxZoom);
    // Whole pixels keep lines crisp.
    const snap = (middle: number, side: number): number => (Math.round(middle * zoom - side / 2) + side / 2) / zoom;
    return this.with({ zoom, center: { x: snap((left + right) / 2, width), y: snap((top + bottom) / 2, height) } });
  }

  /** Pans just far enough to bring a point of the screen well inside. */
  revealing({ x, y }: Vec2): this {
    const { width, height } = this.size;
    const margin = Math.min(40, width / 4, height / 4);
    return this.panned(clamp(x, margin, width - margin) - x, clamp(y, margin, height - margin) - y);
  }
}
