import { cornersOf, rectAround, type Box } from '../../../../core/model/geometry.js';
import { jsonEqual } from '../../../../core/model/json.js';
import { fromRows, multiply } from '../../../../core/model/matrix.js';
import { projectionOf, type Projection } from '../../../../game/transform/model/projections.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { View } from '../../../../core/model/view.js';
import { Viewport } from '../../../viewport/model/viewport.js';

/** A viewport on a 3D world. Its 2D content is the world as a projection flattens it. */
export class ProjectedViewport extends Viewport {
  readonly view: View;

  /** @param gameView A game's view, which replaces the pan and the zoom. */
  constructor(
    readonly projection: Projection = projectionOf('screen'),
    size: Size = { width: 0, height: 0 },
    center: Vec2 = { x: 0, y: 0 },
    zoom = 1,
    gameView?: View,
  ) {
    super(size, center, zoom);
    const [left, top] = [size.width / 2 - center.x * zoom, size.height / 2 - center.y * zoom];
    this.view = gameView ?? new View(multiply(fromRows([zoom, 0, 0, left], [0, zoom, 0, top]), projection.matrix));
  }

  override with({ projection = this.projection, size = this.size, center = this.center, zoom = this.zoom }): this {
    return new ProjectedViewport(projection, size, center, zoom) as this;
  }

  /** The pixels that the picture has moved since an earlier viewport. Nothing if more than a pan lies between them. */
  panSince(earlier: ProjectedViewport): Vec2 | undefined {
    if (this.view.hasCamera || !jsonEqual(this.size, earlier.size)) return undefined;
    // In the order of a matrix, 12 and 13 hold its translation.
    const changes = this.view.matrix.map((value, index) => value - earlier.view.matrix[index]!);
    const [x = 0, y = 0] = changes.splice(12, 2);
    return changes.every((change) => change === 0) ? { x, y } : undefined;
  }

  /** Shows some boxes of the world whole. */
  framing(boxes: readonly Box[], maxZoom?: number, fills?: boolean): this {
    const projected = new View(this.projection.matrix);
    return this.fitting(rectAround(boxes.flatMap((box) => cornersOf(projected.rectOf(box)))), maxZoom, fills);
  }
}
