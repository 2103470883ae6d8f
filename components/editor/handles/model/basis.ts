import { boxAround, plus, ZERO, type Box } from '../../../core/model/geometry.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../../core/model/vector.js';
import { coordinatesIn, offsetOf, UNTURNED, within, worldAxesOf, type Frame } from './frame.js';

/** Gives the new value of a stored coordinate that runs along an axis of its origin. */
export type Shift = (axis: Axis, from: number) => number;

/** A drag or a nudge so far. */
export interface Move {
  /** In the world. */
  readonly by: Vec3;
  /** While snapping is on: the size of the grid, or 0 for none. */
  readonly grid?: number;
  /** Changes a stored coordinate, and rounds it. `unit` is where a change of 1 leads in the world. */
  step(from: number, change: number, unit: Vec3): number;
  /** Rounds a number that is not a coordinate. `scale` is the units of the world in one of its own. */
  round(value: number, scale: number): number;
}

/** The part of a handle that makes it an origin for other values. */
interface OriginHandle {
  readonly path: string;
  readonly position: Vec3;
  readonly frame?: Frame;
}

/** The local space of a value: the position of its origin in the world, and how that is turned and scaled. */
export interface Basis {
  readonly position: Vec3;
  readonly frame: Frame;
  /** The path of its origin, of that one's origin, and so on. */
  readonly sources: readonly string[];
}

export const WORLD: Basis = { position: ZERO, frame: UNTURNED, sources: [] };

/** The frame whose x and y lead to two offsets in the world's x and y. */
export function flatFrame(x: Vec2, y: Vec2): Frame {
  return { x: { ...x, z: 0 }, y: { ...y, z: 0 }, z: UNTURNED.z };
}

/** A basis in the world's x and y that no handle is the origin of, such as that of a map's layer. */
export function flatBasis(position: Vec2, x?: Vec2, y?: Vec2): Basis {
  return { position: { ...position, z: 0 }, frame: x && y ? flatFrame(x, y) : UNTURNED, sources: [] };
}

export function toWorld({ position, frame }: Pick<Basis, 'position' | 'frame'>, point: Vec3): Vec3 {
  return plus(position, frame === UNTURNED ? point : offsetOf(frame, point));
}

/** A box that may be endless. Under a basis that is turned, it is no box along the world's axes, and this gives nothing. */
export function boxToWorld({ position, frame }: Basis, { min, max }: Box): Box | undefined {
  if (AXES.some((axis) => worldAxesOf(frame, [axis]).join() !== axis)) return undefined;
  const place = ({ x, y, z }: Vec3): Vec3 => plus(position, { x: x * frame.x.x, y: y * frame.y.y, z: z * frame.z.z });
  return boxAround([place(min), place(max)]);
}

/** The basis of the values that count from a handle, which itself counts from `outer`. */
export function basisAt({ position, frame = UNTURNED, path }: OriginHandle, outer: Basis): Basis {
  return { position: toWorld(outer, position), frame: within(outer.frame, frame), sources: [path, ...outer.sources] };
}

/** A move in the world, as it changes the coordinates that count in a frame. */
export function shiftIn({ frame }: Pick<Basis, 'frame'>, move: Move): Shift {
  const change = coordinatesIn(frame, move.by);
  return (axis, from) => move.step(from, change[axis], frame[axis]);
}
