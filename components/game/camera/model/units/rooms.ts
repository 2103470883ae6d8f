import { isObject } from '../../../../core/model/json.js';
import { AREA_DEFAULTS, ROOM_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { isNumber, withDefaults } from '../fields.js';
import type { CameraAreaType } from '../types.js';
import { rect, type RectFields } from './rect.js';

export interface Room extends RectFields {
  readonly name: string;
  /** With 0, the zoom stays as it is. */
  readonly zoom: number;
}

export interface RoomsFields {
  readonly target: string;
  readonly duration: number;
  /** Those that have a size. */
  readonly rooms: readonly Room[];
  /** `RoomChanger` sets it. Before the target has entered a room, the camera is free. */
  current: Room | undefined;
}

export const rooms: CameraAreaType<RoomsFields> = {
  kind: 'camera-area',
  type: 'rooms',
  defaults: AREA_DEFAULTS.rooms,
  prepare: ({ rooms: list, contain, edge }) => ({
    current: undefined,
    rooms: (list as unknown[]).filter(isObject).flatMap((data) => {
      const { name, center, size, zoom } = withDefaults(data, ROOM_DEFAULTS);
      return size.x > 0 && size.y > 0 ? { name, center, size, contain, edge, zoom: isNumber(zoom) ? zoom : 0 } : [];
    }),
  }),
  confine({ current }, point, view, from) {
    if (current) rect.confine(current, point, view, from);
  },
};

/** The fields of an area, if it is of the built-in type `rooms`. */
export function roomsOf(area: { type: object; fields: object } | undefined): RoomsFields | undefined {
  return area?.type === rooms ? (area.fields as RoomsFields) : undefined;
}
