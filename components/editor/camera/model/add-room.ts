import type { Rect } from '../../../core/model/geometry.js';
import type { JsonObject } from '../../../core/model/json.js';
import { childOf } from '../../../core/model/pointer.js';
import { AREA_DEFAULTS } from '../../../formats/camera/profile-defaults.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { wantedTargets } from './activity.js';
import { newRoom, nextRoom, roomsIn } from './new-room.js';
import { screenOf } from './outlines.js';

type RoomNamer = (number: number) => string;

/** The target whose room counts: one that the profile follows and the game has set, if there is such a one. */
function mainTarget(rig: CameraRig): string {
  const set = rig.internals.steering.targets.map(({ name }) => name);
  const wanted = wantedTargets(rig);
  return wanted.find((name) => set.includes(name)) ?? set[0] ?? wanted[0] ?? AREA_DEFAULTS.rooms.target;
}

/** Adds a room to a profile. A profile with no area gets one of rooms. */
export function addRoom(
  store: EditorDocument,
  profilePath: string,
  rig: CameraRig,
  rect: Rect,
  nameOf: RoomNamer,
): void {
  const path = `${profilePath}/area`;
  const area = store.get(path);
  const room = newRoom(area, rect, nameOf);
  const { length } = roomsIn(area);
  if (length > 0) store.insert(`${path}/rooms/${length}`, room);
  else if (childOf(area, 'type') === 'rooms') store.set(`${path}/rooms`, [room]);
  else
    store.set(path, { type: 'rooms', target: mainTarget(rig), duration: AREA_DEFAULTS.rooms.duration, rooms: [room] });
}

/** What the inspector's button adds. */
export function nextRoomFor(area: unknown, rig: CameraRig, nameOf: RoomNamer): JsonObject {
  const { steering } = rig.internals;
  return nextRoom(area, screenOf(rig), steering.find(mainTarget(rig))?.next ?? steering.motion.steady, nameOf);
}
