import type { Vec2 } from '../../../core/model/vector.js';
import type { Stage } from './compile.js';
import { Display } from './display.js';
import { max, MAX_ZOOM, min, Pose, safeZoom } from './points.js';
import { Tween, type Timing } from './tween.js';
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
  needsSteering = false;

  readonly #from = new Pose();
  /** The point that the zoom keeps still, in view pixels from the view's centre. */
  readonly #anchor = new Pose();
  /** How far the zoom's own area moves its end, in world units. */
  readonly #correction = new Pose();
  /** How far the zoom has moved the position so far. */
  readonly #shifted = new Pose();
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
        this.confined(this.area, this.to)
      : this.steady;
    return { x, y, zoom: (this.zoomTween.isContinuedBy(stage) ? this.to : this.steady).zoom };
  }

  startMove(goal: Vec2, stage: Stage): void {
    const base = this.baseFor(stage);
    this.to.copy(this.confined(this.area, this.confined(stage.area, goal, base), base));
    this.#from.copy(this.steady);
    this.positionTween.start(stage);
    this.#applyMove();
    this.show();
  }

  startZoom(zoom: number, anchor: Vec2 | undefined, timing: Timing, area?: Stage['area']): void {
    const moving = this.positionTween.running;
    if (!moving) this.free.copy(this.steady);
    this.#from.zoom = this.steady.zoom;
    this.to.zoom = safeZoom(zoom);
    const { width, height } = this.viewport;
    this.#anchor.set(anchor ? { x: anchor.x - width / 2, y: anchor.y - height / 2 } : new Pose());
    this.#shifted.x = this.#shifted.y = 0;

    const start = moving ? this.to : this.steady;
    const end = this.shiftAt(this.to, { progress: 0 });
    end.add(start);
    const allowed = this.confined(area, end, start, this.to.zoom);
    this.#correction.set({ x: allowed.x - end.x, y: allowed.y - end.y });

    this.zoomTween.start(timing);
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
    steady.copyWithZoom(free);
    this.confine(this.area, steady);
    if (!steered && !this.positionTween.running && !this.zoomTween.running) free.copy(steady);
    this.needsSteering = true;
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
    const { free, to, zoomTween } = this;
    const from = this.#from;
    const zoom = zoomTween.running ? from.zoom * (to.zoom / from.zoom) ** zoomTween.progress : to.zoom;
    free.zoom = min(max(zoom, 1 / MAX_ZOOM), MAX_ZOOM);
    const shift = this.shiftAt(free, zoomTween);
    this.#shifted.add(shift);
    free.add(shift);
    from.add(shift);
    to.add(shift);
  }

  /** How far the position has yet to shift, by the time that the zoom is this far. The next call reuses the result. */
  shiftAt({ zoom }: Pose, { progress }: { readonly progress: number }): Pose {
    const shift = this.#shift;
    const pull = 1 / this.#from.zoom - 1 / zoom;
    shift.x = this.#anchor.x * pull + this.#correction.x * progress - this.#shifted.x;
    shift.y = this.#anchor.y * pull + this.#correction.y * progress - this.#shifted.y;
    return shift;
  }

  /** A goal, moved into an area as the view will be at the goal zoom. */
  confined(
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
