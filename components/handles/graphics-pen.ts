import type { Graphics } from 'pixi.js';
import type { Vec2 } from '../foundation/model/vector.js';
import type { View } from '../foundation/model/view.js';
import type { StageFrame } from '../stage/stage.js';
import type { Ink, Paint, Pen } from './model/handle.js';
import type { Note } from './model/labels.js';

export type CanvasFrame = StageFrame<Exclude<Ink, 'shadow'>>;

const DASH = 4;

/** Beyond this many pixels a line is drawn solid, since its dashes would be countless. */
const MAX_DASHED = 4000;

/** A pen for one frame, which draws into a pixi `Graphics`. */
export class GraphicsPen implements Pen {
  selected = false;
  hot: string | undefined;
  readonly notes: Note[] = [];

  constructor(
    readonly graphics: Graphics,
    readonly view: View,
    readonly frame: CanvasFrame,
  ) {
    graphics.clear();
  }

  polygon(corners: readonly Vec2[], paint: Paint): void {
    this.#finish(this.graphics.poly([...corners]), paint);
  }

  ellipse({ x, y }: Vec2, radiusX: number, radiusY: number, paint: Paint): void {
    this.#finish(this.graphics.ellipse(x, y, radiusX, radiusY), paint);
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

  /** A line one pixel wide, which lies on whole pixels if it is level or upright. */
  hairline(from: Vec2, to: Vec2, stroke: Ink, strokeAlpha = 1): void {
    const { resolution } = this.frame;
    const width = Math.max(1, Math.floor(resolution)) / resolution;
    const snap = ({ x, y }: Vec2): Vec2 => ({
      x: Math.round(x * resolution) / resolution + width / 2,
      y: Math.round(y * resolution) / resolution + width / 2,
    });
    this.line(snap(from), snap(to), { stroke, strokeAlpha, width });
  }

  note(text: string, at: Vec2): void {
    this.notes.push({ text, at });
  }

  #finish(graphics: Graphics, { fill, fillAlpha = 1, stroke, strokeAlpha = 1, width = 1 }: Paint): void {
    if (fill) graphics.fill({ color: this.#colorOf(fill), alpha: fillAlpha });
    if (stroke) graphics.stroke({ color: this.#colorOf(stroke), alpha: strokeAlpha, width, join: 'round' });
  }

  #colorOf(ink: Ink): number {
    return ink === 'shadow' ? 0 : this.frame.theme.colors[ink];
  }
}
