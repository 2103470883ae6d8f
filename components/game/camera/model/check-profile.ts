import { checkFormat } from '../../../core/model/format.js';
import { isArray } from '../../../core/model/json.js';
import type { CameraProfile } from '../../../formats/camera-profile.js';

// The time that an input takes grows with the square of each. The schema states the same numbers.
export const MAX_UNITS = 250;
export const MAX_POINTS = 100;

/** Throws, naming the cause, for data of another format or a newer version, or past a limit. */
export function checkProfile(data: unknown): asserts data is CameraProfile {
  checkFormat(data, 'gizmokit/camera-profile', 1);
  const { area, units } = data as CameraProfile;
  checkArea(area);
  if (!isArray(units)) return;
  if (units.length > MAX_UNITS) throw new RangeError(`A profile can have ${MAX_UNITS} units at most.`);
  for (const unit of units as readonly (UncheckedUnit | null)[]) {
    checkArea(unit?.action?.area);
    checkArea(unit?.postAction?.area);
  }
}

type UncheckedUnit = Partial<Record<'action' | 'postAction', { area?: unknown }>>;

export function checkArea(area: unknown): void {
  if (hasTooManyPoints(area)) throw new RangeError(`A polygon can have ${MAX_POINTS} points at most.`);
}

export function hasTooManyPoints(area: unknown): boolean {
  const { type, points } = (area ?? {}) as { type?: unknown; points?: unknown };
  return type === 'polygon' && isArray(points) && points.length > MAX_POINTS;
}
