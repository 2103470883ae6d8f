import { clamp } from './numbers.js';
import type { Vec2, Vec3 } from './vector.js';

/** How a 2.5D street lies on the screen. */
export interface Space25D {
  /** Where (0, 0, 0) is drawn. By default (0, 0). */
  readonly origin?: Readonly<Vec2>;
  /** By default 1. */
  readonly pixelsPerUnit?: number;
  /** How far up the screen one unit of depth goes. By default 0.5. */
  readonly depthRatio?: number;
  /** The near edge of the floor. By default 0. */
  readonly minZ?: number;
  /** The far edge of the floor. By default 1000. */
  readonly maxZ?: number;
}

const [BACK, FRONT] = [-32768, 32767];

/** Throws unless a value is a finite number. */
export function requireFinite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  const shown = typeof value === 'number' ? value : JSON.stringify(value);
  throw new RangeError(`${name} must be a finite number, not ${shown}.`);
}

/** Fills in the defaults, and throws if the space cannot be used. */
export function completeSpace(space: Space25D = {}): Required<Space25D> {
  if (typeof space !== 'object' || space === null || Array.isArray(space)) {
    throw new TypeError(`A space must be an object, not ${JSON.stringify(space)}.`);
  }
  const { origin = { x: 0, y: 0 }, pixelsPerUnit = 1, depthRatio = 0.5, minZ = 0, maxZ = 1000 } = space;
  requireFinite('origin.x', origin?.x);
  requireFinite('origin.y', origin.y);
  requireFinite('depthRatio', depthRatio);
  if (requireFinite('pixelsPerUnit', pixelsPerUnit) <= 0) {
    throw new RangeError(`pixelsPerUnit must be more than 0, not ${pixelsPerUnit}.`);
  }
  if (requireFinite('maxZ', maxZ) <= requireFinite('minZ', minZ)) {
    throw new RangeError(`The space has no depth range: maxZ (${maxZ}) must be more than minZ (${minZ}).`);
  }
  return { origin, pixelsPerUnit, depthRatio, minZ, maxZ };
}

/** Where a position is drawn, with y down. Height and depth both move it up the screen. */
export function project25d({ x, y, z }: Readonly<Vec3>, space?: Space25D): Vec2 {
  const { origin, pixelsPerUnit, depthRatio } = completeSpace(space);
  return { x: origin.x + x * pixelsPerUnit, y: origin.y - (y + z * depthRatio) * pixelsPerUnit };
}

/** The position that is drawn at a point, given its height or its depth. */
export function unproject25d(point: Readonly<Vec2>, held: { y: number } | { z: number }, space?: Space25D): Vec3 {
  const { origin, pixelsPerUnit, depthRatio } = completeSpace(space);
  const { y, z }: { y?: number; z?: number } = held ?? {};
  if ((y === undefined) === (z === undefined)) throw new TypeError('Hold one coordinate: give { y } or { z }.');
  const x = (point.x - origin.x) / pixelsPerUnit;
  const rise = (origin.y - point.y) / pixelsPerUnit;
  if (z !== undefined) return { x, y: rise - requireFinite('z', z) * depthRatio, z };
  if (depthRatio === 0) throw new RangeError('With a depthRatio of 0 the screen does not show z, so y cannot be held.');
  const height = requireFinite('y', y);
  return { x, y: height, z: (rise - height) / depthRatio + 0 };
}

/** A whole number to draw by, larger for what is nearer: from -32768 at `maxZ` to 32767 at `minZ`. */
export function sortingOrder(z: number, space?: Space25D): number {
  const { minZ, maxZ } = completeSpace(space);
  const nearness = clamp((maxZ - requireFinite('z', z)) / (maxZ - minZ), 0, 1);
  return Math.trunc(BACK + nearness * (FRONT - BACK)) + 0;
}
