import { clamp } from '../../foundation/model/numbers.js';
import type { Size, Vec2 } from '../../foundation/model/vector.js';
import type { Bound, Stage } from './compile.js';
import { Tween } from './tween.js';
import type { CameraAreaType, CameraPose } from './types.js';

// Far beyond any game, and near enough that no sum, product or ratio of poses overflows.
export const MAX_COORDINATE = 1e15;
const MAX_ZOOM = 1e9;

const safeCoordinate = (value: number): number => clamp(value, -MAX_COORDINATE, MAX_COORDINATE);
const safeZoom = (zoom: number): number => clamp(zoom, 1 / MAX_ZOOM, MAX_ZOOM);

/** Scratch numbers. A shape that only ever holds numbers lets the engine write them in place. */
class Point {
  x = 0;
  y = 0;

  copy(other: Vec2): void {
    this.x = other.x;
    this.y = other.y;
  }
}

class Pose extends Point {
  zoom = 1;
}

/** The pose, and the animations of its two channels. It knows nothing of inputs or units. */
export class Motion {
  /** The pose on display, which is always inside the area. */
  readonly shown = new Pose();
  /** Counts the changes of `shown`. */
  revision = 0;
  viewport: Readonly<Size> = { width: 0, height: 0 };
  area?: Bound<CameraAreaType>;

  /** The pose before the area clamps it. It strays outside only while an animation runs. */
  readonly #free = new Pose();
  readonly #from = new Pose();
  readonly #to = new Pose();
  readonly #positionTween = new Tween();
  readonly #zoomTween = new Tween();
  /** The point that the zoom keeps still, in view pixels from the view's centre. */
  readonly #anchor = new Point();
  /** How far the zoom's own area moves its end, in world units. */
  readonly #correction = new Point();
  /** How far the zoom has moved the position so far. */
  readonly #shift = new Point();
  readonly #point = new Point();
  readonly #view = { width: 0, height: 0 };

  get active(): boolean {
    return this.#positionTween.running || this.#zoomTween.running;
  }

  /** Ends both animations, and shows this pose. */
  jumpTo({ x, y, zoom }: CameraPose): void {
    this.#positionTween.running = this.#zoomTween.running = false;
    this.#free.copy({ x: safeCoordinate(x), y: safeCoordinate(y) });
    this.#free.zoom = safeZoom(zoom);
    this.show();
  }

  /** The pose that a stage builds on. */
  baseFor(stage: Stage): CameraPose {
    const { x, y } = this.#positionTween.isContinuedBy(stage)
      ? // A zoom or a resize may have moved the wall since that goal was set.
        this.#confined(this.area, this.#to)
      : this.shown;
    return { x, y, zoom: (this.#zoomTween.isContinuedBy(stage) ? this.#to : this.shown).zoom };
  }

  startMove(goal: Vec2, stage: Stage): void {
    const base = this.baseFor(stage);
    const wanted = { x: safeCoordinate(goal.x), y: safeCoordinate(goal.y) };
    this.#to.copy(this.#confined(this.area, this.#confined(stage.area, wanted, base), base));
    this.#from.copy(this.shown);
    this.#positionTween.start(stage);
    this.#applyMove();
    this.show();
  }

  startZoom(zoom: number, anchor: Vec2 | undefined, stage: Stage, area: Stage['area']): void {
    const moving = this.#positionTween.running;
    if (!moving) this.#free.copy(this.shown);
    this.#from.zoom = this.shown.zoom;
    this.#to.zoom = safeZoom(zoom);
    this.#anchor.x = anchor ? safeCoordinate(anchor.x - this.viewport.width / 2) : 0;
    this.#anchor.y = anchor ? safeCoordinate(anchor.y - this.viewport.height / 2) : 0;
    this.#shift.x = this.#shift.y = 0;

    const start = moving ? this.#to : this.shown;
    const pull = 1 / this.#from.zoom - 1 / this.#to.zoom;
    const end = { x: start.x + this.#anchor.x * pull, y: start.y + this.#anchor.y * pull };
    const allowed = this.#confined(area, end, start, this.#to.zoom);
    this.#correction.copy({ x: allowed.x - end.x, y: allowed.y - end.y });

    this.#zoomTween.start(stage);
    this.#applyZoom();
    this.show();
  }

  /** Takes its seconds in an object, because a number that crosses a call may be boxed. */
  advance(step: { readonly seconds: number }): void {
    if (this.#zoomTween.running) {
      this.#zoomTween.secondsLeft -= step.seconds;
      this.#zoomTween.update();
      this.#applyZoom();
    }
    if (this.#positionTween.running) {
      this.#positionTween.secondsLeft -= step.seconds;
      this.#positionTween.update();
      this.#applyMove();
    }
    this.show();
  }

  /** Brings `shown` up to date. */
  show(): void {
    const { shown, area } = this;
    const free = this.#free;
    const point = this.#point;
    point.copy(free);
    this.#view.width = this.viewport.width / free.zoom;
    this.#view.height = this.viewport.height / free.zoom;
    area?.type.confine(area.fields, point, this.#view);
    if (!Number.isFinite(point.x + point.y)) point.copy(free);
    if (!this.active) free.copy(point);
    if (point.x === shown.x && point.y === shown.y && free.zoom === shown.zoom) return;
    // Adding 0 turns -0 into 0.
    shown.x = point.x + 0;
    shown.y = point.y + 0;
    shown.zoom = free.zoom;
    this.revision++;
  }

  #applyMove(): void {
    const { progress, running } = this.#positionTween;
    const from = this.#from;
    const to = this.#to;
    this.#free.x = running ? from.x + (to.x - from.x) * progress : to.x;
    this.#free.y = running ? from.y + (to.y - from.y) * progress : to.y;
  }

  /** Sets the zoom, and shifts the position with both ends of its path so that the anchor stays still. */
  #applyZoom(): void {
    const { progress, running } = this.#zoomTween;
    const free = this.#free;
    const from = this.#from;
    const to = this.#to;
    free.zoom = running ? from.zoom * (to.zoom / from.zoom) ** progress : to.zoom;
    const pull = 1 / from.zoom - 1 / free.zoom;
    const dx = this.#anchor.x * pull + this.#correction.x * progress - this.#shift.x;
    const dy = this.#anchor.y * pull + this.#correction.y * progress - this.#shift.y;
    this.#shift.x += dx;
    this.#shift.y += dy;
    free.x += dx;
    free.y += dy;
    from.x += dx;
    from.y += dy;
    to.x += dx;
    to.y += dy;
  }

  /** A goal, moved into an area as the view will be at the goal zoom. */
  #confined(
    area: Stage['area'],
    goal: Vec2,
    from?: Vec2,
    zoom = (this.#zoomTween.running ? this.#to : this.shown).zoom,
  ): Vec2 {
    const point = new Point();
    point.copy(goal);
    const view = { width: this.viewport.width / zoom, height: this.viewport.height / zoom };
    area?.type.confine(area.fields, point, view, from);
    return Number.isFinite(point.x + point.y) ? point : goal;
  }
}
