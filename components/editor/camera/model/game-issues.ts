// The faults of a profile that depend on the game that runs it.
import { isArray, isObject, type Issue, type JsonObject } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { inBrief, issueAt, say, wordingOf } from '../../../core/model/message.js';
import type { Size } from '../../../core/model/vector.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { hasTooManyPoints } from '../../../game/camera/model/check-profile.js';
import { bind, withBuiltInTypes } from '../../../game/camera/model/compile.js';
import { positiveOr } from '../../../game/camera/model/fields.js';
import { HELD_SHAKE, holdsStill } from '../../../game/camera/model/mistakes.js';
import { Pose } from '../../../game/camera/model/points.js';
import { holds } from '../../../game/camera/model/room-changer.js';
import type { CameraAreaType } from '../../../game/camera/model/types.js';
import { rect } from '../../../game/camera/model/units/rect.js';
import { roomsOf } from '../../../game/camera/model/units/rooms.js';
import type { InputMap } from '../../../game/input/model/input-map.js';

/** What is known of a game. A check that needs a missing fact is left out. */
export interface GameFacts {
  readonly types: readonly KitType[];
  readonly viewport?: Size;
  /** By default 1. */
  readonly zoom?: number;
  /** An area from `setArea`. */
  readonly area?: unknown;
  /** `null` if the game is known to have none. */
  readonly inputMap?: InputMap | null;
  /** The name of a target that is outside every room. */
  readonly strayTarget?: string;
}

export function factsOf(rig: CameraRig): GameFacts {
  const { steering, areaOverride } = rig.internals;
  const { area, steady } = steering.motion;
  const fields = areaOverride ? undefined : roomsOf(area);
  const spot = fields && steering.find(fields.target)?.next;
  const point = spot && { x: spot.x, y: spot.ground };
  const isStray = point && fields.rooms.length > 0 && !fields.rooms.some((room) => holds(room, point));
  return {
    types: rig.types,
    viewport: rig.viewport,
    zoom: steady.zoom,
    area: areaOverride,
    inputMap: rig.inputMap,
    strayTarget: isStray ? fields.target : undefined,
  };
}

/** Whether an area, or any of its rooms, leaves the view no room to move. */
function pinsView(data: unknown, { types, viewport, zoom = 1 }: GameFacts): boolean {
  if (!viewport || hasTooManyPoints(data)) return false;
  const area = bind<CameraAreaType>(withBuiltInTypes(types), 'camera-area', data);
  const at = (level: number): Pose => Object.assign(new Pose(), { zoom: level });
  const rooms = roomsOf(area)?.rooms;
  if (!rooms) return holdsStill(area, viewport, at(zoom));
  const type = rect as unknown as CameraAreaType;
  return rooms.some((room) => holdsStill({ type, fields: { ...room } }, viewport, at(positiveOr(room.zoom, zoom))));
}

function actionNameIssues({ input }: JsonObject, path: string, { inputMap }: GameFacts): Issue[] {
  if (!isObject(input) || input.type !== 'action' || typeof input.name !== 'string' || !input.name) return [];
  if (inputMap === null) {
    const message =
      'The game gives the camera no input map. Put it in a <gz-input>, or pass inputMap to attachCameraInput';
    return [issueAt(`${path}/input`, message)];
  }
  try {
    // This throws for an action that the map lacks, and names those that it has.
    inputMap?.stateOf(input.name);
    return [];
  } catch (cause) {
    return [issueAt(`${path}/input/name`, wordingOf(cause))];
  }
}

export function gameIssues(profile: unknown, facts: GameFacts): Issue[] {
  if (!isObject(profile)) return [];
  const issues: Issue[] = [];
  if (facts.strayTarget !== undefined) {
    const name = inBrief(facts.strayTarget);
    issues.push(
      issueAt('/area/rooms', say('The target {name} is outside every room. Add a room there, or widen one', { name })),
    );
  }
  let isPinned: boolean | undefined;
  (isArray(profile.units) ? profile.units : []).forEach((unit, index) => {
    if (!isObject(unit) || unit.enabled === false) return;
    issues.push(...actionNameIssues(unit, `/units/${index}`, facts));
    for (const key of ['action', 'postAction']) {
      const action = unit[key];
      if (!isObject(action) || action.type !== 'shake' || action.ignoreArea === true) continue;
      isPinned ??= pinsView(facts.area ?? profile.area, facts);
      if (isPinned) issues.push(issueAt(`/units/${index}/${key}/ignoreArea`, HELD_SHAKE));
    }
  });
  return issues;
}
