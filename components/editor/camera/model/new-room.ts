// Where a room that the user adds goes, and what it is called.
import type { Rect } from '../../../core/model/geometry.js';
import { isArray, type Json, type JsonObject } from '../../../core/model/json.js';
import { roundTo } from '../../../core/model/numbers.js';
import { childOf } from '../../../core/model/pointer.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import { readVector } from '../../../game/camera/model/fields.js';

/** What a new room lines up with. */
export interface RoomGuides {
  readonly rooms: readonly Rect[];
  /** The size of the camera's view, in world units. */
  readonly screen: Size;
  /** The world units in one pixel of the drawing. */
  readonly pixel: number;
  readonly snaps: boolean;
}

/** A corner snaps to a guide within this many pixels. */
const SNAP_PIXELS = 10;

const SIDES = {
  x: { low: 'left', high: 'right', length: 'width' },
  y: { low: 'top', high: 'bottom', length: 'height' },
} as const;

export function roomsIn(area: unknown): readonly Json[] {
  const rooms = childOf(area, 'type') === 'rooms' ? childOf(area, 'rooms') : undefined;
  return isArray(rooms) ? rooms : [];
}

export function roomRects(area: unknown): Rect[] {
  return roomsIn(area).flatMap((room) => {
    const [center, size] = [readVector(childOf(room, 'center')), readVector(childOf(room, 'size'))];
    if (!center || !size) return [];
    const [left, top] = [center.x - size.x / 2, center.y - size.y / 2];
    return { left, top, right: left + size.x, bottom: top + size.y };
  });
}

/** A wall of another room comes first, then a whole number of screens from `start`, then a round number. */
function snapped(value: number, axis: 'x' | 'y', start: number, { rooms, screen, pixel, snaps }: RoomGuides): number {
  const { low, high, length } = SIDES[axis];
  const distance = (guide: number): number => Math.abs(guide - value);
  const [wall] = rooms.flatMap((room) => [room[low], room[high]]).sort((a, b) => distance(a) - distance(b));
  const screens = start + Math.round((value - start) / screen[length]) * screen[length];
  const guide = [wall, screens].find((each) => snaps && each !== undefined && distance(each) <= SNAP_PIXELS * pixel);
  // Whole units, unless the world's units are so large that a screen has only a few.
  return guide ?? roundTo(value, screen[length] >= 100 ? 0 : 2);
}

/** The room that a drag between two world points draws. */
export function draggedRoom(from: Vec2, to: Vec2, guides: RoomGuides): Rect {
  const [xs, ys] = (['x', 'y'] as const).map((axis) => {
    const start = snapped(from[axis], axis, 0, guides);
    return [start, snapped(to[axis], axis, start, guides)].sort((a, b) => a - b);
  }) as [[number, number], [number, number]];
  return { left: xs[0], right: xs[1], top: ys[0], bottom: ys[1] };
}

/** The screen that holds a point, on a grid of screens that starts at the nearest room, or else at the world's origin. */
export function screenAt(point: Vec2, { rooms, screen }: Pick<RoomGuides, 'rooms' | 'screen'>): Rect {
  const gap = ({ left, top, right, bottom }: Rect): number =>
    Math.hypot(Math.max(left - point.x, 0, point.x - right), Math.max(top - point.y, 0, point.y - bottom));
  const [nearest] = rooms.toSorted((a, b) => gap(a) - gap(b));
  const [left, top] = (['x', 'y'] as const).map((axis) => {
    const { low, high, length } = SIDES[axis];
    const start = !nearest ? 0 : point[axis] > nearest[high] ? nearest[high] : nearest[low];
    return start + Math.floor((point[axis] - start) / screen[length]) * screen[length];
  }) as [number, number];
  return { left, top, right: left + screen.width, bottom: top + screen.height };
}

/** A room's data, with the first numbered name that no room of the area has. */
export function newRoom(
  area: unknown,
  { left, top, right, bottom }: Rect,
  nameOf: (number: number) => string,
): JsonObject {
  const rooms = roomsIn(area);
  const taken = new Set(rooms.map((room) => childOf(room, 'name')));
  let number = rooms.length + 1;
  while (taken.has(nameOf(number))) number++;
  const vector = (x: number, y: number): JsonObject => ({ x: roundTo(x, 3), y: roundTo(y, 3) });
  return {
    name: nameOf(number),
    center: vector((left + right) / 2, (top + bottom) / 2),
    size: vector(right - left, bottom - top),
  };
}

/** A room of one screen, to the right of the last room. The first one holds `point`. */
export function nextRoom(area: unknown, screen: Size, point: Vec2, nameOf: (number: number) => string): JsonObject {
  const rooms = roomRects(area).slice(-1);
  const inside = rooms[0] ? { x: rooms[0].right + screen.width / 2, y: rooms[0].top } : point;
  return newRoom(area, screenAt(inside, { rooms, screen }), nameOf);
}
