import type { Graphics, Texture } from 'pixi.js';
import { rectAround, type Rect } from '../../../core/model/geometry.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import { DASH, FramePen, type CanvasFrame } from './frame-pen.js';
import type { FigurePen, Ink, Paint } from '../model/handle.js';
import { ellipseOutline } from '../model/view/outlines.js';
import type { PaintStack } from './paint-stack.js';

/** Beyond this many pixels a line is drawn solid, since its dashes would be countless. */
const MAX_DASHED = 4000;

/** pixi gives an ellipse more corners the larger it is, without end. Beyond this radius it gets a fixed number. */
const HUGE = { radius: 10_000, sides: 1024 };

/** A pen for one frame, which draws with pixi. */
export class GraphicsPen extends FramePen implements FigurePen {
  constructor(
    readonly sheets: PaintStack,
    view: View,
    frame: CanvasFrame,
    readonly textureAt?: (url: string) => Texture | undefined,
  ) {
    super(view, frame);
    sheets.clear();
  }

  get graphics(): Graphics {
    return this.sheets.graphics;
  }

  polygon(corners: readonly Vec2[], paint: Paint): void {
    // The canvas renderer leaves it open unless it is told.
    this.#finish(this.graphics.poly([...corners], true), paint);
  }

  polyline(points: readonly Vec2[], paint: Paint): void {
    this.#finish(this.graphics.poly([...points], false), paint);
  }

  /** It begins on a whole pixel of the screen, so that pixel art stays crisp. */
  picture(url: string, { left, top, right, bottom }: Rect): void {
    const texture = this.textureAt?.(url);
    if (!texture) return;
    const snap = (value: number): number => Math.round(value * this.frame.resolution) / this.frame.resolution;
    const sprite = this.sheets.add(texture);
    sprite.position.set(snap(left), snap(top));
    sprite.scale.set((right - left) / texture.width, (bottom - top) / texture.height);
  }

  ellipse(center: Vec2, radiusX: number, radiusY: number, paint: Paint): void {
    if (Math.max(radiusX, radiusY) > HUGE.radius)
      this.polygon(ellipseOutline(center, radiusX, radiusY, HUGE.sides), paint);
    else this.#finish(this.graphics.ellipse(center.x, center.y, radiusX, radiusY), paint);
  }

  line(from: Vec2, to: Vec2, paint: Paint & { dashed?: boolean }): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const dash = paint.dashed && length < MAX_DASHED ? DASH : length;
    const at = (distance: number): [number, number] => {
      const share = Math.min(1, distance / length);
      return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    };
    for (let start = 0; start < length; start += 2 * dash)
      this.graphics.moveTo(...at(start)).lineTo(...at(start + dash));
    if (length > 0) this.#finish(this.graphics, paint);
  }

  /** Lines one pixel wide, which lie on whole pixels if they are level or upright. */
  hairlines(lines: readonly { from: Vec2; to: Vec2 }[], stroke: Ink, strokeAlpha = 1): void {
    const { resolution } = this.frame;
    const width = Math.max(1, Math.floor(resolution)) / resolution;
    const snap = ({ x, y }: Vec2): Vec2 => ({
      x: Math.round(x * resolution) / resolution + width / 2,
      y: Math.round(y * resolution) / resolution + width / 2,
    });
    if (lines.length === 0) return;
    const { graphics } = this;
    const ends = lines.map(({ from, to }) => [snap(from), snap(to)] as const);
    if (ends.every(([from, to]) => from.x === to.x || from.y === to.y)) {
      // A pan draws the whole grid anew, and filling rectangles is far less work than stroking lines.
      for (const { left, top, right, bottom } of ends.map((each) => rectAround(each, width / 2)))
        graphics.rect(left, top, right - left, bottom - top);
      this.#finish(graphics, { fill: stroke, fillAlpha: strokeAlpha });
    } else {
      for (const each of ends) graphics.poly([...each], false);
      this.#finish(graphics, { stroke, strokeAlpha, width });
    }
  }

  #finish(graphics: Graphics, { fill, fillAlpha = 1, stroke, strokeAlpha = 1, width = 1 }: Paint): void {
    if (fill) graphics.fill({ color: this.colorOf(fill), alpha: fillAlpha * this.opacity });
    if (stroke)
      graphics.stroke({ color: this.colorOf(stroke), alpha: strokeAlpha * this.opacity, width, join: 'round' });
  }
}
