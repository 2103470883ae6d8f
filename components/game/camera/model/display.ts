import type { Size } from '../../../core/model/vector.js';
import type { Configured } from './compile.js';
import { abs, max, MAX_COORDINATE, Pose } from './points.js';
import { Tween } from './tween.js';
import type { CameraAreaType, CameraGoal, CameraPose } from './types.js';

/** Adds area blending, shake and pixel snapping to the camera's pose for display. They never change the pose itself. */
export class Display {
  /** The pose on display. */
  readonly shown = new Pose();
  /** The camera's own pose, which is always inside the area. */
  readonly steady = new Pose();
  /** Counts the changes of `shown`. */
  revision = 0;
  viewport: Readonly<Size> = { width: 0, height: 0 };
  area?: Configured<CameraAreaType>;
  pixelSnap = false;
  reducedMotion = false;
  shake?: CameraGoal;
  /** An editor's pose, which is shown in place of the camera's own. */
  editorPose?: Pose;
  readonly shakeTween = new Tween();
  readonly areaTween = new Tween();

  /** The pose without the shake, and where that was when the area changed. */
  readonly #unshaken = new Pose();
  readonly #departure = new Pose();
  readonly #point = new Pose();
  readonly #scratch = new Pose();
  readonly #view = { width: 0, height: 0 };

  /** Moves a pose into an area, as the view is at that pose's zoom. */
  confine(area: Display['area'], pose: Pose, from?: CameraPose): void {
    const point = this.#scratch;
    point.copy(pose);
    this.#view.width = this.viewport.width / pose.zoom;
    this.#view.height = this.viewport.height / pose.zoom;
    area?.type.confine(area.fields, point, this.#view, from);
    // An area beyond the range of coordinates has no effect.
    if (max(abs(point.x), abs(point.y)) <= MAX_COORDINATE) pose.copy(point);
  }

  /** Glides from the pose on display to wherever the camera goes in this time. */
  blend(duration: number): void {
    this.#departure.copy(this.#unshaken);
    this.areaTween.start({ duration, easing: 'smooth' });
  }

  /** Brings `shown` up to date with `steady`. */
  update(): void {
    const { shown, steady, areaTween, shakeTween, viewport } = this;
    const { zoom } = steady;
    const point = this.#point;
    const offset = this.#scratch;
    point.x = steady.x + (this.#departure.x - steady.x) * (1 - areaTween.progress);
    point.y = steady.y + (this.#departure.y - steady.y) * (1 - areaTween.progress);
    point.zoom = zoom;
    this.#unshaken.copy(point);

    const shake = shakeTween.running && !this.reducedMotion ? this.shake : undefined;
    offset.x = offset.y = 0;
    shake?.offset?.(offset, shakeTween);
    if ((abs(offset.x) + abs(offset.y)) / zoom < MAX_COORDINATE) {
      point.x += offset.x / zoom;
      point.y += offset.y / zoom;
    }
    if (this.pixelSnap) {
      // The view's corner and not its centre, which lies between two pixels where a side is odd.
      point.x = (Math.round(point.x * zoom - viewport.width / 2) + viewport.width / 2) / zoom;
      point.y = (Math.round(point.y * zoom - viewport.height / 2) + viewport.height / 2) / zoom;
    }
    if ((shake ? !shake.ignoreArea : this.pixelSnap) && !areaTween.running) this.confine(this.area, point);

    if (this.editorPose) point.copyWithZoom(this.editorPose);

    if (point.x === shown.x && point.y === shown.y && point.zoom === shown.zoom) return;
    // Adding 0 turns -0 into 0.
    shown.x = point.x + 0;
    shown.y = point.y + 0;
    shown.zoom = point.zoom;
    this.revision++;
  }
}
