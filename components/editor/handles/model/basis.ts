import { boxAround, ZERO, type Box } from '../../../core/model/geometry.js';
import type { Axis, Vec3 } from '../../../core/model/vector.js';

/** Gives the new value of a stored coordinate that runs along an axis of the world. */
export type Shift = (axis: Axis, from: number) => number;

/** A drag or a nudge so far. A `scale` is the units of the world in one unit of a stored number. */
export interface Move {
  /** In the world. */
  readonly by: Vec3;
  /** While snapping is on: the size of the grid, or 0 for none. */
  readonly grid?: number;
  shift(axis: Axis, from: number, scale: number): number;
  /** Rounds a number that is not a coordinate. */
  round(value: number, scale: number): number;
}

/** The part of a handle that makes it an origin for other values. */
interface OriginHandle {
  readonly path: string;
  readonly position: Vec3;
  readonly scale?: Vec3;
}

/** The local space of a value: the position and the scale of its origin, in the world. */
export interface Basis {
  readonly position: Vec3;
  /** Never 0. A mirrored axis has a negative one. */
  readonly scale: Vec3;
  /** The path of its origin, of that one's origin, and so on. */
  readonly sources: readonly string[];
}

export const WORLD: Basis = { position: ZERO, scale: { x: 1, y: 1, z: 1 }, sources: [] };

export function toWorld({ position, scale }: Basis, { x, y, z }: Vec3): Vec3 {
  return { x: position.x + x * scale.x, y: position.y + y * scale.y, z: position.z + z * scale.z };
}

export function boxToWorld(basis: Basis, { min, max }: Box): Box {
  return boxAround([toWorld(basis, min), toWorld(basis, max)]);
}

/** The basis of the values that count from a handle, which itself counts from `outer`. */
export function basisAt({ position, scale = WORLD.scale, path }: OriginHandle, outer: Basis): Basis {
  return {
    position: toWorld(outer, position),
    scale: toWorld({ ...outer, position: ZERO }, scale),
    sources: [path, ...outer.sources],
  };
}

/** A move in the world, as it changes the coordinates that count from a basis. */
export function shiftIn({ scale }: Basis, move: Move): Shift {
  return (axis, from) => move.shift(axis, from, scale[axis]);
}
