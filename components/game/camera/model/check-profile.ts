import { checkFormat } from '../../../core/model/format.js';
import { isArray, isObject } from '../../../core/model/json.js';
import { fault, inBrief, say, type Message } from '../../../core/model/message.js';
import { MAX_POINTS, MAX_ROOMS, MAX_UNITS } from '../../../formats/camera/profile-defaults.js';
import type { CameraProfile } from '../../../formats/camera-profile.js';

/** Throws, naming the cause, for data of another format or a newer version, or past a limit. */
export function checkProfile(data: unknown): asserts data is CameraProfile {
  const mismatch = otherKindOfData(data);
  if (mismatch) throw fault(TypeError, mismatch);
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

/** Says so if an object that states no format is not a profile either, such as a sprite sheet or a level. */
export function otherKindOfData(data: unknown): Message | undefined {
  if (!isObject(data) || ['format', 'units', 'area', 'pixelSnap', 'debug'].some((key) => key in data)) return undefined;
  const key = Object.keys(data).find((each) => each !== 'name' && each !== 'version');
  return key === undefined
    ? undefined
    : say(
        'It is another kind of file, and not a camera profile: it has {key}, and no "units" or "area". Choose another file or path.',
        {
          key: inBrief(key),
        },
      );
}

type UncheckedUnit = Partial<Record<'action' | 'postAction', { area?: unknown }>>;

export function checkArea(area: unknown): void {
  if (hasTooManyPoints(area))
    throw fault(RangeError, say('A polygon can have {count} points at most.', { count: MAX_POINTS }));
  if (isObject(area) && area.type === 'rooms' && isArray(area.rooms) && area.rooms.length > MAX_ROOMS)
    throw fault(RangeError, say('An area can have {count} rooms at most.', { count: MAX_ROOMS }));
}

export function hasTooManyPoints(area: unknown): boolean {
  const { type, points } = (area ?? {}) as { type?: unknown; points?: unknown };
  return type === 'polygon' && isArray(points) && points.length > MAX_POINTS;
}
