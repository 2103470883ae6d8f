import { FOLLOW_DEFAULTS } from '../../../../formats/camera/actions/follow-defaults.js';
import { abs, ARRIVED, max, min } from '../points.js';
import type { CameraActionType } from '../types.js';

/** The seconds over which look-ahead averages the target's speed, so that one odd frame does not jerk the camera. */
const SPEED_WINDOW = 0.3;

export type FollowFields = typeof FOLLOW_DEFAULTS;

/** A continuous action: `Steering` keeps its goal in the area, and eases toward it. */
export const follow: CameraActionType<FollowFields> = {
  kind: 'camera-action',
  type: 'follow',
  defaults: FOLLOW_DEFAULTS,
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
