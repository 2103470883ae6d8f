import type { Vec2 } from '../../foundation/model/vector.js';
import type { Stage } from './compile.js';
import { Display } from './display.js';
import { Pose, safeZoom } from './points.js';
import { Tween } from './tween.js';
import type { CameraPose } from './types.js';

/** The pose, and the animations of its channels. It knows nothing of inputs or units. */
export class Motion extends Display {
  /** The pose before the area clamps it. It strays outside only while something drives it. */
  readonly free = new Pose();
  /** The goal of each channel whose tween runs. */
  readonly to = new Pose();
  readonly positionTween = new Tween();
  readonly zoomTween = new Tween();
  /** Whether anything has happened that `follow` and `fit` have yet to answer. */
  stirred = false;

  readonly #from = new Pose();
  /** The point that the zoom keeps still, in view pixels from the view's centre. */
  readonly #anchor = new Pose();
  /** How far the zoom's own area moves its end, in world units. */
  readonly #correction = new Pose();
  /** How far the zoom has moved the position so far. */
  readonly #shift = new Pose();

  get active(): boolean {
    return this.positionTween.running || this.zoomTween.running || this.shakeTween.running || this.areaTween.running;
  }

  /** Ends every animation, and shows this pose. */
  jumpTo(pose: CameraPose): void {
    for (const tween of [this.positionTween, this.zoomTween, this.shakeTween, this.areaTween]) tween.stop();
    this.free.set(pose);
    this.free.zoom = safeZoom(pose.zoom);
    this.show();
  }

  /** The pose that a stage builds on. */
  baseFor(stage: Stage): CameraPose {
    const { x, y } = this.positionTween.isContinuedBy(stage)
      ? // A zoom or a resize may have moved the wall since that goal was set.
        this.#confined(this.area, this.to)
      : this.steady;
    return { x, y, zoom: (this.zoomTween.isContinuedBy(stage) ? this.to : this.steady).zoom };
  }

  /** Where the camera comes to rest, unless something else happens. */
  get goal(): CameraPose {
    const { x, y } = this.positionTween.running ? this.to : this.free;
    const rest = this.zoomTween.running ? this.#zoomShift(this.to.zoom, 1) : new Pose();
    return { ...this.#confined(this.area, { x: x + rest.x, y: y + rest.y }) };
  }

  startMove(goal: Vec2, stage: Stage): void {
    const base = this.baseFor(stage);
    this.to.copy(this.#confined(this.area, this.#confined(stage.area, goal, base), base));
    this.#from.copy(this.steady);
    this.positionTween.start(stage);
    this.#applyMove();
    this.show();
  }

  startZoom(zoom: number, anchor: Vec2 | undefined, stage: Stage, area: Stage['area']): void {
    const moving = this.positionTween.running;
    if (!moving) this.free.copy(this.steady);
    this.#from.zoom = this.steady.zoom;
    this.to.zoom = safeZoom(zoom);
    const { width, height } = this.viewport;
    this.#anchor.set(anchor ? { x: anchor.x - width / 2, y: anchor.y - height / 2 } : new Pose());
    this.#shift.x = this.#shift.y = 0;

    const start = moving ? this.to : this.steady;
    const shift = this.#zoomShift(this.to.zoom, 0);
    const end = { x: start.x + shift.x, y: start.y + shift.y };
    const allowed = this.#confined(area, end, start, this.to.zoom);
    this.#correction.set({ x: allowed.x - end.x, y: allowed.y - end.y });

    this.zoomTween.start(stage);
    this.#applyZoom();
    this.show();
  }

  /** Moves `free`. Call `show` next. */
  advance(step: { readonly seconds: number }): void {
    const zooming = this.zoomTween.running;
    const moving = this.positionTween.running;
    this.zoomTween.advance(step);
    this.positionTween.advance(step);
    this.shakeTween.advance(step);
    this.areaTween.advance(step);
    if (zooming) this.#applyZoom();
    if (moving) this.#applyMove();
  }

  /** @param steered Lets `free` stray, so that a follower does not stick in a corner of a concave area. */
  show(steered?: boolean): void {
    const { free, steady } = this;
    steady.copy(free);
    steady.zoom = free.zoom;
    this.confine(this.area, steady);
    if (!steered && !this.positionTween.running && !this.zoomTween.running) free.copy(steady);
    this.stirred = true;
    this.update();
  }

  #applyMove(): void {
    const { free, to } = this;
    const rest = 1 - this.positionTween.progress;
    free.x = to.x + (this.#from.x - to.x) * rest;
    free.y = to.y + (this.#from.y - to.y) * rest;
  }

  /** Sets the zoom, and shifts the position with both ends of its path so that the anchor stays still. */
  #applyZoom(): void {
    const { progress, running } = this.zoomTween;
    const { free, to } = this;
    const from = this.#from;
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

  /** How far the position has yet to shift, by the time that the zoom is this far. */
  #zoomShift(zoom: number, progress: number): Vec2 {
    const pull = 1 / this.#from.zoom - 1 / zoom;
    return {
      x: this.#anchor.x * pull + this.#correction.x * progress - this.#shift.x,
      y: this.#anchor.y * pull + this.#correction.y * progress - this.#shift.y,
    };
  }

  /** A goal, moved into an area as the view will be at the goal zoom. */
  #confined(
    area: Stage['area'],
    goal: Vec2,
    from?: CameraPose,
    zoom = (this.zoomTween.running ? this.to : this.steady).zoom,
  ): Pose {
    const pose = new Pose();
    pose.set(goal);
    pose.zoom = zoom;
    this.confine(area, pose, from);
    return pose;
  }
}
