import type { Size } from '../../../../core/model/vector.js';
import { FOLLOW_DEFAULTS } from '../../../../formats/camera/actions/follow-defaults.js';
import { abs, ARRIVED, max, min, Pose } from '../points.js';
import type { CameraActionType } from '../types.js';

/** The seconds over which look-ahead averages the target's speed, so that one odd frame does not jerk the camera. */
const SPEED_WINDOW = 0.3;

export type FollowFields = typeof FOLLOW_DEFAULTS;

/** A dead zone that reaches far out of the view is cut to this share of the view. */
const CUT_ZONE = 0.8;

/** The dead zone in force: the ends of the range, from the target, in which the camera's centre rests. */
const zone = { low: new Pose(), high: new Pose() };

/** The fields' dead zone and offset, cut where they would let the target leave the view. The next call reuses the result. */
export function zoneInView({ deadZone, offset }: FollowFields, viewport: Size, { zoom }: Pose): typeof zone {
  const reachX = abs(deadZone.x) / 2;
  const reachY = abs(deadZone.y) / 2;
  // A pixel short of the edge, since `pixelSnap` rounds. A view of no size cuts nothing.
  const edgeX = viewport.width > 0 ? max(0, viewport.width / 2 - 1) / zoom : Infinity;
  const edgeY = viewport.height > 0 ? max(0, viewport.height / 2 - 1) / zoom : Infinity;
  // A zone that fits is left whole. The margin grows with the excess, so that a zoom moves the camera without a jump.
  const limitX = max(edgeX * CUT_ZONE, 2 * edgeX - reachX - abs(offset.x));
  const limitY = max(edgeY * CUT_ZONE, 2 * edgeY - reachY - abs(offset.y));
  zone.low.x = min(max(offset.x - reachX, -limitX), limitX);
  zone.low.y = min(max(offset.y - reachY, -limitY), limitY);
  zone.high.x = min(max(offset.x + reachX, -limitX), limitX);
  zone.high.y = min(max(offset.y + reachY, -limitY), limitY);
  return zone;
}

/** A continuous action: `Steering` keeps its goal in the area, and eases toward it. */
export const follow: CameraActionType<FollowFields> = {
  kind: 'camera-action',
  type: 'follow',
  defaults: FOLLOW_DEFAULTS,
  goal: () => undefined,
  aim(fields, aim, steering) {
    const { lookAhead, ground } = fields;
    const target = steering.find(fields.target);
    if (!target) return false;
    const { goal, focus, pushed, subject } = aim;
    const { steady, viewport } = steering.motion;
    if (aim.fresh) focus.copy(steady);
    // The target pushes the dead zone, and the camera eases after that. So where it settles depends on no timing.
    subject.x = target.x;
    subject.y = ground ? target.ground : target.y;
    const { low, high } = zoneInView(fields, viewport, goal);
    const pushX = min(max(focus.x, subject.x + low.x), subject.x + high.x) - focus.x;
    const pushY = min(max(focus.y, subject.y + low.y), subject.y + high.y) - focus.y;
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
