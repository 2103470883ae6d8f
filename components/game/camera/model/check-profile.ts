import { checkFormat } from '../../../core/model/format.js';
import { isArray } from '../../../core/model/json.js';
import { fault, say } from '../../../core/model/message.js';
import { MAX_POINTS, MAX_UNITS } from '../../../formats/camera/profile-defaults.js';
import type { CameraProfile } from '../../../formats/camera-profile.js';

/** Throws, naming the cause, for data of another format or a newer version, or past a limit. */
export function checkProfile(data: unknown): asserts data is CameraProfile {
  checkFormat(data, 'gizmokit/camera-profile', 1);
  const { area, units } = data as CameraProfile;
  checkArea(area);
  if (!isArray(units)) return;
  if (units.length > MAX_UNITS)
    throw fault(RangeError, say('A profile can have {count} units at most.', { count: MAX_UNITS }));
  for (const unit of units as readonly (UncheckedUnit | null)[]) {
    checkArea(unit?.action?.area);
    checkArea(unit?.postAction?.area);
  }
}

type UncheckedUnit = Partial<Record<'action' | 'postAction', { area?: unknown }>>;

export function checkArea(area: unknown): void {
  if (hasTooManyPoints(area))
    throw fault(RangeError, say('A polygon can have {count} points at most.', { count: MAX_POINTS }));
}

export function hasTooManyPoints(area: unknown): boolean {
  const { type, points } = (area ?? {}) as { type?: unknown; points?: unknown };
  return type === 'polygon' && isArray(points) && points.length > MAX_POINTS;
}
