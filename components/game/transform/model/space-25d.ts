import { requireFinite, requireObject, requireWithin } from './checks.js';
import { clamp } from '../../../core/model/numbers.js';
import { MAX_COORDINATE, type Vec2, type Vec3 } from '../../../core/model/vector.js';
import { fault, say } from '../../../core/model/message.js';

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

const BACK = -32768;
const FRONT = 32767;

const DEPTH_RATIO = 0.5;
const MIN_RATIO = 1e-6;
const MAX_RATIO = 1e6;

const requireCoordinate = (name: string, value: unknown): number =>
  requireWithin(name, value, -MAX_COORDINATE, MAX_COORDINATE);

/** Fills in the defaults, and throws if the space cannot be used. */
export function completeSpace(space: Space25D = {}): Required<Space25D> {
  requireObject('space', space);
  const { origin = { x: 0, y: 0 }, pixelsPerUnit = 1, depthRatio = DEPTH_RATIO, minZ = 0, maxZ = 1000 } = space;
  if (requireCoordinate('maxZ', maxZ) <= requireCoordinate('minZ', minZ)) {
    throw fault(
      RangeError,
      say('The space has no depth range: maxZ ({max}) must be more than minZ ({min}).', { max: maxZ, min: minZ }),
    );
  }
  return {
    origin: { x: requireCoordinate('origin.x', origin?.x), y: requireCoordinate('origin.y', origin.y) },
    pixelsPerUnit: requireWithin('pixelsPerUnit', pixelsPerUnit, MIN_RATIO, MAX_RATIO),
    depthRatio: requireWithin('depthRatio', depthRatio, -MAX_RATIO, MAX_RATIO),
    minZ,
    maxZ,
  };
}

/** `project25d` for every frame: it checks and allocates nothing. `ground` is the y that is drawn at a height of 0. */
export function projectInto(
  spot: Vec2 & { ground: number },
  { x, y, z = 0 }: Readonly<Vec2 & { z?: number }>,
  { origin, pixelsPerUnit = 1, depthRatio = DEPTH_RATIO }: Space25D,
): void {
  const top = origin?.y ?? 0;
  spot.x = (origin?.x ?? 0) + x * pixelsPerUnit;
  spot.y = top - (y + z * depthRatio) * pixelsPerUnit;
  spot.ground = top - z * depthRatio * pixelsPerUnit;
}

/** Where a position is drawn, with y down. Height and depth both move it up the screen. */
export function project25d(position: Readonly<Vec3>, space?: Space25D): Vec2 {
  const spot = { x: 0, y: 0, ground: 0 };
  projectInto(spot, position, completeSpace(space));
  return { x: spot.x, y: spot.y };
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

/**
 * A whole number to draw by, larger for what is nearer: from -32768 at `maxZ` to 32767 at `minZ`.
 * @param thing A z, or a transform in either form. One that is `flat` gets 65536 less, which is below all that stand.
 */
export function sortingOrder(
  thing:
    number | (({ readonly z: number } | { readonly position: { readonly z: number } }) & { readonly flat?: boolean }),
  space?: Space25D,
): number {
  const { minZ, maxZ } = completeSpace(space);
  const isThing = typeof thing === 'object' && thing !== null;
  const z = isThing ? ('position' in thing ? thing.position?.z : thing.z) : thing;
  const nearness = clamp((maxZ - requireFinite('z', z)) / (maxZ - minZ), 0, 1);
  return Math.trunc(BACK + nearness * (FRONT - BACK)) + (isThing && thing.flat === true ? BACK - FRONT - 1 : 0);
}
