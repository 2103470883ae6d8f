// The continuous actions. `Steering` clamps their goals and eases toward them.
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { EPSILON } from '../fields.js';
import { abs, ARRIVED, max, MAX_ZOOM, min } from '../points.js';
import type { Aim } from '../steering.js';
import type { CameraActionType, CameraPose } from '../types.js';

/** The seconds over which look-ahead averages the target's speed, so that one odd frame does not jerk the camera. */
const SPEED_WINDOW = 0.3;

export interface FollowFields {
  target: string;
  deadZone: Vec2;
  offset: Vec2;
  lookAhead: Vec2;
  ground: boolean;
  halfLife: number;
}

export const follow: CameraActionType<FollowFields> = {
  kind: 'camera-action',
  type: 'follow',
  defaults: {
    target: 'player',
    deadZone: { x: 0, y: 0 },
    offset: { x: 0, y: 0 },
    lookAhead: { x: 0, y: 0 },
    ground: false,
    halfLife: 0.15,
  },
  goal: () => undefined,
  aim({ target: name, deadZone, offset, lookAhead, ground }, aim, steering) {
    const target = steering.find(name);
    if (!target) return false;
    const { goal, focus, pushed } = aim;
    const { steady, viewport } = steering.motion;
    if (aim.fresh) focus.copy(steady);
    // The target pushes the dead zone, and the camera eases after that. So where it settles depends on no timing.
    const x = target.x + offset.x;
    const y = (ground ? target.ground : target.y) + offset.y;
    const pushX = min(max(focus.x, x - abs(deadZone.x) / 2), x + abs(deadZone.x) / 2) - focus.x;
    const pushY = min(max(focus.y, y - abs(deadZone.y) / 2), y + abs(deadZone.y) / 2) - focus.y;
    focus.x += pushX;
    focus.y += pushY;

    const rate = steering.seconds / SPEED_WINDOW;
    const rest = aim.fresh ? 0 : Math.exp(-rate);
    const lag = rate > 0 && !aim.fresh ? (1 - rest) / rate : 0;
    pushed.x = pushed.x * rest + pushX * lag;
    pushed.y = pushed.y * rest + pushY * lag;
    const leadX = (pushed.x * lookAhead.x) / SPEED_WINDOW;
    const leadY = (pushed.y * lookAhead.y) / SPEED_WINDOW;
    aim.drifting = (abs(leadX) + abs(leadY)) * goal.zoom > ARRIVED;
    // A quarter of the view at most, so that a teleport does not throw the camera past its target.
    const reach = aim.drifting ? 0.25 / goal.zoom : 0;
    goal.x = focus.x + min(max(leadX, -viewport.width * reach), viewport.width * reach);
    goal.y = focus.y + min(max(leadY, -viewport.height * reach), viewport.height * reach);
    return true;
  },
};

export interface FitFields {
  targets: readonly string[];
  offset: Vec2;
  padding: number;
  min: number;
  max: number;
  ground: boolean;
  halfLife: number;
}

export const fit: CameraActionType<FitFields> = {
  kind: 'camera-action',
  type: 'fit',
  zooms: true,
  defaults: { targets: [], offset: { x: 0, y: 0 }, padding: 80, min: 0.1, max: 2, ground: false, halfLife: 0.25 },
  goal: () => undefined,
  aim(fields, aim, { targets, motion: { viewport } }) {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let count = 0;
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index]!;
      if (fields.targets.length > 0 && !fields.targets.includes(target.name)) continue;
      const x = target.x + fields.offset.x;
      const y = (fields.ground ? target.ground : target.y) + fields.offset.y;
      left = min(left, x);
      right = max(right, x);
      top = min(top, y);
      bottom = max(bottom, y);
      count++;
    }
    // A newcomer is brought into view gently.
    aim.holding &&= count === aim.count;
    aim.count = count;
    if (count === 0) return false;
    const { goal } = aim;
    goal.x = (left + right) / 2;
    goal.y = (top + bottom) / 2;
    aim.focus.copy(goal);
    aim.half.x = right - goal.x;
    aim.half.y = bottom - goal.y;
    // The padding leaves the targets a quarter of a small view.
    const padding = min(max(0, fields.padding), viewport.width * 0.375, viewport.height * 0.375);
    const zoom = min(
      max(1, viewport.width - 2 * padding) / (right - left),
      max(1, viewport.height - 2 * padding) / (bottom - top),
    );
    goal.zoom = max(min(max(zoom, fields.min), fields.max > 0 ? fields.max : 2, MAX_ZOOM), 1 / MAX_ZOOM);
    return true;
  },
  /** Once it has every target in view, it hurries rather than let one out, for as long as its goal shows them all. */
  keep(aim, { motion: { free, viewport } }) {
    const { focus, half } = aim;
    if (aim.holding && showsAll(aim.goal, aim, viewport)) {
      free.zoom = min(free.zoom, viewport.width / 2 / half.x, viewport.height / 2 / half.y);
      const slackX = viewport.width / 2 / free.zoom - half.x;
      const slackY = viewport.height / 2 / free.zoom - half.y;
      free.x = min(max(free.x, focus.x - slackX), focus.x + slackX);
      free.y = min(max(free.y, focus.y - slackY), focus.y + slackY);
    }
    aim.holding = showsAll(free, aim, viewport);
  },
};

/** A view of no size shows nothing. */
function showsAll(pose: CameraPose, { focus, half }: Aim, viewport: Size): boolean {
  return (
    (abs(pose.x - focus.x) + half.x) * pose.zoom < (viewport.width / 2) * (1 + EPSILON) &&
    (abs(pose.y - focus.y) + half.y) * pose.zoom < (viewport.height / 2) * (1 + EPSILON)
  );
}
