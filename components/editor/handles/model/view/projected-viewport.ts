import { cornersOf, rectAround, type Box, type Rect } from '../../../../core/model/geometry.js';
import { jsonEqual } from '../../../../core/model/json.js';
import { fromRows, multiply } from '../../../../core/model/matrix.js';
import { clamp } from '../../../../core/model/numbers.js';
import { projectionOf, type Projection } from '../../../../game/transform/model/projections.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { View } from '../../../../core/model/view.js';

const [MIN_ZOOM, MAX_ZOOM] = [1e-4, 1e4];

/** Content that would fit at up to this zoom is shown at 100%, where a drag gives whole numbers. */
const LIFE_SIZE_UP_TO = 3;

/** A projection with a pan and a zoom, in a canvas of some size. It never changes: each method gives a new one. */
export class ProjectedViewport {
  readonly view: View;

  /**
   * @param center The projected point that lies in the middle.
   * @param gameView A game's view, which takes the place of the pan and the zoom.
   */
  constructor(
    readonly projection: Projection = projectionOf('screen'),
    readonly size: Size = { width: 0, height: 0 },
    readonly center: Vec2 = { x: 0, y: 0 },
    readonly zoom = 1,
    gameView?: View,
  ) {
    const [left, top] = [size.width / 2 - center.x * zoom, size.height / 2 - center.y * zoom];
    this.view = gameView ?? new View(multiply(fromRows([zoom, 0, 0, left], [0, zoom, 0, top]), projection.matrix));
  }

  get rect(): Rect {
    return { left: 0, top: 0, right: this.size.width, bottom: this.size.height };
  }

  with({ projection = this.projection, size = this.size, center = this.center, zoom = this.zoom }): ProjectedViewport {
    return new ProjectedViewport(projection, size, center, zoom);
  }

  /** Where a projected point, such as a pixel of the game's picture, is on the screen. */
  toScreen({ x, y }: Vec2): Vec2 {
    const { size, center, zoom } = this;
    return { x: size.width / 2 + (x - center.x) * zoom, y: size.height / 2 + (y - center.y) * zoom };
  }

  /** The inverse of `toScreen`. */
  toContent({ x, y }: Vec2): Vec2 {
    const { size, center, zoom } = this;
    return { x: center.x + (x - size.width / 2) / zoom, y: center.y + (y - size.height / 2) / zoom };
  }

  /** Moves the picture by some pixels. */
  panned(x: number, y: number): ProjectedViewport {
    return this.with({ center: { x: this.center.x - x / this.zoom, y: this.center.y - y / this.zoom } });
  }

  /** The pixels that the picture has moved since an earlier viewport. Nothing if more than a pan lies between them. */
  panSince(earlier: ProjectedViewport): Vec2 | undefined {
    if (this.view.hasCamera || !jsonEqual(this.size, earlier.size)) return undefined;
    // In the order of a matrix, 12 and 13 hold its translation.
    const changes = this.view.matrix.map((value, index) => value - earlier.view.matrix[index]!);
    const [x = 0, y = 0] = changes.splice(12, 2);
    return changes.every((change) => change === 0) ? { x, y } : undefined;
  }

  /** What is at `about` stays there. */
  zoomedTo(wanted: number, about: Vec2 = { x: this.size.width / 2, y: this.size.height / 2 }): ProjectedViewport {
    const [x, y] = [about.x - this.size.width / 2, about.y - this.size.height / 2];
    return this.panned(-x, -y)
      .with({ zoom: clamp(wanted, MIN_ZOOM, MAX_ZOOM) })
      .panned(x, y);
  }

  /** Shows some boxes whole. A lone point is centred at the present zoom. */
  framing(boxes: readonly Box[], maxZoom = MAX_ZOOM): ProjectedViewport {
    const projected = new View(this.projection.matrix);
    const { left, top, right, bottom } = rectAround(boxes.flatMap((box) => cornersOf(projected.rectOf(box))));
    if (!Number.isFinite(right - left + bottom - top)) return this;
    const { width, height } = this.size;
    // The margins leave room for labels and arrows.
    const room = { width: width - 2 * Math.min(100, width / 7), height: height - 2 * Math.min(56, height / 7) };
    const fit = Math.min(room.width / (right - left), room.height / (bottom - top));
    const zoom = clamp(
      !Number.isFinite(fit) ? this.zoom : fit >= 1 && fit <= LIFE_SIZE_UP_TO ? 1 : fit,
      MIN_ZOOM,
      maxZoom,
    );
    // Whole pixels keep lines crisp.
    const snap = (middle: number, side: number): number => (Math.round(middle * zoom - side / 2) + side / 2) / zoom;
    return this.with({ zoom, center: { x: snap((left + right) / 2, width), y: snap((top + bottom) / 2, height) } });
  }

  /** Pans no further than it takes to have a point of the screen well inside. */
  revealing({ x, y }: Vec2): ProjectedViewport {
    const { width, height } = this.size;
    const margin = Math.min(40, width / 4, height / 4);
    return this.panned(clamp(x, margin, width - margin) - x, clamp(y, margin, height - margin) - y);
  }
}
