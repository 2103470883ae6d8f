import type { Space25D } from '../../transform/model/space-25d.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { Aim, type AimContext } from './aim.js';
import type { Stage } from './compile.js';
import { EPSILON } from './fields.js';
import type { Motion } from './motion.js';
import { confineInView } from './confine-in-view.js';
import { abs, ARRIVED, max, MAX_COORDINATE, Pose } from './points.js';
import { spotOf, Target } from './target.js';
import type { CameraGoal } from './types.js';

/** The steps in which `#stay` looks for a dead zone. A flat wall needs one. */
const MAX_TRIES = 200;

/** Runs the continuous actions: each takes the channels that nothing else has, and eases toward its goal. */
export class Steering implements AimContext {
  readonly targets: Target[] = [];
  /** The later of two takes a channel that both want. */
  drivers: readonly { readonly stage: Stage; readonly aim: Aim }[] = [];
  /** The time that an aim is to cover. */
  seconds = 0;
  /** Whether any target is on its way to its `next`. */
  moving = false;
  /** Whether code has placed the camera since the last step. A target that has moved by the next step has jumped with it. */
  placed = false;
  readonly #earlierFocus = new Pose();

  constructor(readonly motion: Motion) {}

  get active(): boolean {
    return this.motion.needsSteering && this.drivers.length > 0;
  }

  find(name: unknown): Target | undefined {
    const { targets } = this;
    for (let index = 0; index < targets.length; index++) if (targets[index]!.name === name) return targets[index];
    return undefined;
  }

  setTarget(name: string, point: (Vec2 & { z?: number }) | null, space?: Space25D): void {
    const { targets } = this;
    let target = this.find(name);
    if (point) {
      const spot = spotOf(point, space);
      if (!spot) return;
      const isNew = !target;
      if (!target) targets.push((target = new Target(name)));
      const { next } = target;
      if (!isNew && spot.x === next.x && spot.y === next.y && spot.ground === next.ground) return;
      next.copy(spot);
      if (isNew || this.placed || this.drivers.length === 0) target.copy(next);
    } else if (target) targets.splice(targets.indexOf(target), 1);
    else return;
    this.moving = this.motion.needsSteering = true;
  }

  /** Puts each target at the end of its way, so that none is taken to run there. */
  landTargets(): void {
    this.#moveTargets({ share: 1 });
  }

  /** Takes up the goals after a change of walls, so that the next step does not take that for a target's move. */
  retarget(): void {
    this.seconds = 0;
    for (let index = 0; index < this.drivers.length; index++) {
      const { stage, aim } = this.drivers[index]!;
      if (!aim.fresh && this.#aim(stage, aim)) aim.last.copyWithZoom(aim.goal);
    }
  }

  /** The goal of a continuous action that a single event has set off. */
  goalOf({ action: { type, fields }, halfLife }: Stage): CameraGoal | undefined {
    const aim = new Aim();
    const { goal } = aim;
    goal.zoom = (this.motion.zoomTween.running ? this.motion.to : this.motion.steady).zoom;
    this.landTargets();
    this.seconds = 0;
    return type.aim!(fields, aim, this) ? { position: goal, zoom: type.zooms && goal.zoom, halfLife } : undefined;
  }

  /** @param step `share` is its part of what is left of the `advance`, across which each target moves evenly. */
  advance(step: { readonly seconds: number; readonly share: number }): void {
    const { motion, drivers } = this;
    const { free, positionTween, zoomTween } = motion;
    this.seconds = 0;
    for (let index = 0; index < drivers.length; index++) {
      const { stage, aim } = drivers[index]!;
      aim.fresh ||= positionTween.taken;
      aim.holding &&= !aim.fresh && !zoomTween.taken;
      if (this.placed && aim.fresh && !stage.action.type.zooms) this.#stay(stage, aim);
      if (aim.fresh && this.#aim(stage, aim)) stage.action.type.keep?.(aim, this);
    }
    positionTween.taken = zoomTween.taken = this.placed = false;
    motion.advance(step);
    this.#moveTargets(step);
    this.seconds = step.seconds;

    let busy = false;
    let moved = false;
    let zoomed = false;
    for (let index = drivers.length; index--;) {
      const { stage, aim } = drivers[index]!;
      const { type } = stage.action;
      const { goal, last } = aim;
      if (!this.#aim(stage, aim)) continue;
      // The channel has to have been free for the whole step.
      const since = EPSILON - step.seconds - stage.resumeDelay;
      const moves: boolean = !moved && positionTween.secondsLeft <= since;
      const zooms: boolean = !zoomed && !!type.zooms && zoomTween.secondsLeft <= since;
      busy ||= (moves && aim.drifting) || (!moves && !moved) || (!!type.zooms && !zooms && !zoomed);
      moved ||= moves;
      zoomed ||= zooms;

      // The exact result of easing toward a goal that moves evenly from `last`.
      const rate = max(EPSILON, (step.seconds * Math.LN2) / stage.halfLife);
      const rest = Math.exp(-rate);
      const lag = (1 - rest) / rate;
      const dx = (free.x - last.x) * rest - (goal.x - last.x) * lag;
      const dy = (free.y - last.y) * rest - (goal.y - last.y) * lag;
      const dz = Math.log(free.zoom / last.zoom) * rest - Math.log(goal.zoom / last.zoom) * lag;
      const away = (moves ? (abs(dx) + abs(dy)) * free.zoom : 0) + (zooms ? abs(dz) * 1000 : 0);
      const isSlow = abs(goal.x - last.x) + abs(goal.y - last.y) + abs(goal.zoom - last.zoom) < EPSILON;
      const left = isSlow && away < ARRIVED ? 0 : 1;
      busy ||= left > 0 && (moves || zooms);
      if (zooms) free.zoom = goal.zoom * Math.exp(dz * left);
      if (moves) {
        free.x = goal.x + dx * left;
        free.y = goal.y + dy * left;
      }
      aim.fresh = !moves;
      aim.holding &&= zooms;
      if (moves && zooms) type.keep?.(aim, this);
      last.copyWithZoom(goal);
    }
    motion.show(moved);
    motion.needsSteering = busy || this.moving;
  }

  #aim({ action: { type, fields }, area }: Stage, aim: Aim): boolean {
    const { motion } = this;
    const { goal } = aim;
    goal.zoom = motion.free.zoom;
    // Fields that overflow give no goal.
    if (!type.aim!(fields, aim, this) || !(abs(goal.x) + abs(goal.y) < MAX_COORDINATE)) {
      aim.fresh = true;
      return false;
    }
    confineInView(motion, area, goal, type.zooms ? undefined : aim.subject);
    if (aim.fresh) aim.last.copyWithZoom(goal);
    aim.fresh = false;
    return true;
  }

  /**
   * Looks for a place of the dead zone that leaves the camera where it is. Beyond a slanted or curved wall, that is not
   * the place nearest to the camera. The aim stays fresh if there is none.
   */
  #stay(stage: Stage, aim: Aim): void {
    const { steady } = this.motion;
    const { goal, focus } = aim;
    this.#earlierFocus.copy(focus);
    for (let tries = 0; tries < MAX_TRIES && this.#aim(stage, aim); tries++) {
      if ((abs(steady.x - goal.x) + abs(steady.y - goal.y)) * goal.zoom < EPSILON) return aim.last.copyWithZoom(goal);
      focus.x += steady.x - goal.x;
      focus.y += steady.y - goal.y;
      if (tries === 0) focus.copy(this.#earlierFocus);
    }
    aim.fresh = true;
  }

  #moveTargets(step: { readonly share: number }): void {
    const rest = 1 - step.share;
    this.moving &&= rest > 0;
    for (let index = 0; index < this.targets.length; index++) {
      const target = this.targets[index]!;
      const { next } = target;
      target.x = next.x + (target.x - next.x) * rest;
      target.y = next.y + (target.y - next.y) * rest;
      target.ground = next.ground + (target.ground - next.ground) * rest;
    }
  }
}
