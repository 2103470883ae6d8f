import type { Size, Vec2 } from '../../../core/model/vector.js';
import { Pose } from './points.js';

/** The goal of a continuous action, and what that remembers from step to step. */
export class Aim {
  readonly goal = new Pose();
  /** It starts from the camera as that now is. */
  fresh = true;
  /** It will move on although no target does. */
  drifting = false;
  /** The middle of the dead zone, or of the targets. */
  readonly focus = new Pose();
  /** The point that `follow` keeps in view. */
  readonly subject = new Pose();
  /** How far `follow` has pushed the focus of late, which gives the target's speed. */
  readonly pushed = new Pose();
  /** Half the size of the box around the targets of `fit`. */
  readonly half = new Pose();
  /** How many targets `fit` has found, and whether it has had them all in view. */
  count = 0;
  holding = false;
  /** The goal at the start of the step. */
  readonly last = new Pose();
}

interface AimTarget extends Readonly<Vec2> {
  readonly name: string;
  /** The y of the ground below it. */
  readonly ground: number;
}

/** What a continuous action reads in a step. */
export interface AimContext {
  readonly targets: readonly AimTarget[];
  /** The length of the step. */
  readonly seconds: number;
  /** `free` is the camera's pose before the area clamps it, and `steady` after. */
  readonly motion: { readonly free: Pose; readonly steady: Pose; readonly viewport: Readonly<Size> };
  find(name: string): AimTarget | undefined;
}
