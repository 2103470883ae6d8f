import type { Size } from '../../../../core/model/vector.js';
import { FIT_DEFAULTS } from '../../../../formats/camera/actions/fit-defaults.js';
import type { Aim } from '../aim.js';
import { EPSILON } from '../fields.js';
import { abs, max, MAX_ZOOM, min } from '../points.js';
import type { CameraActionType, CameraPose } from '../types.js';

export type FitFields = typeof FIT_DEFAULTS;

/** A continuous action: `Steering` keeps its goal in the area, and eases toward it. */
export const fit: CameraActionType<FitFields> = {
  kind: 'camera-action',
  type: 'fit',
  zooms: true,
  defaults: FIT_DEFAULTS,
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
      const { x } = target;
      const y = fields.ground ? target.ground : target.y;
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
    aim.half.x = right - goal.x;
    aim.half.y = bottom - goal.y;
    // The padding leaves the targets a quarter of a small view.
    const padding = min(max(0, fields.padding), viewport.width * 0.375, viewport.height * 0.375);
    const zoom = min(
      max(1, viewport.width - 2 * padding) / (right - left),
      max(1, viewport.height - 2 * padding) / (bottom - top),
    );
    goal.zoom = max(min(max(zoom, fields.min), fields.max > 0 ? fields.max : FIT_DEFAULTS.max, MAX_ZOOM), 1 / MAX_ZOOM);
    // The offset takes no target out of the view. A view of no size cuts nothing.
    const slackX = viewport.width > 0 ? max(0, (viewport.width / 2 - 1) / goal.zoom - aim.half.x) : Infinity;
    const slackY = viewport.height > 0 ? max(0, (viewport.height / 2 - 1) / goal.zoom - aim.half.y) : Infinity;
    goal.x += min(max(fields.offset.x, -slackX), slackX);
    goal.y += min(max(fields.offset.y, -slackY), slackY);
    aim.focus.copy(goal);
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
