import { fromRows, type Mat4 } from '../../../core/model/matrix.js';
import { fault, say } from '../../../core/model/message.js';
import { completeSpace, type Space25D } from './space-25d.js';

export const PROJECTION_NAMES = ['screen', 'front', 'top', '2.5d', 'isometric'] as const;

export type ProjectionName = (typeof PROJECTION_NAMES)[number];

/** A plane through two axes. */
export type Plane = 'xy' | 'xz';

/** A way to look at the world, before any pan and zoom. */
export interface Projection {
  /** With `3d`, a game's camera does the projecting. */
  readonly name: ProjectionName | '3d';
  /** From the world to pixels at 100%. */
  readonly matrix: Mat4;
  /** Where the grid lies, and a plain drag moves. */
  readonly ground: Plane;
  /** Where an `{x, y}` lies: upright, or flat with its y along z. */
  readonly flat: Plane;
  /** Whether height shows, so that things stand over a floor. */
  readonly showsHeight: boolean;
  readonly pixelsPerUnit: number;
  /** The near and far edges of a floor that has them. */
  readonly depthRange?: readonly [number, number];
}

/** For a 3D game, whose y is up. */
export function cameraProjection(flat: Plane): Projection {
  return { ...projectionOf('screen'), name: '3d', ground: 'xz', flat };
}

export function projectionOf(name: ProjectionName, space?: Space25D): Projection {
  const upright = { name, ground: 'xy', flat: 'xy', showsHeight: false, pixelsPerUnit: 1 } as const;
  const lying = { ...upright, ground: 'xz', flat: 'xz' } as const;
  switch (name) {
    case 'screen':
      return { ...upright, matrix: fromRows([1, 0, 0, 0], [0, 1, 0, 0]) };
    case 'front':
      return { ...upright, matrix: fromRows([1, 0, 0, 0], [0, -1, 0, 0]) };
    case 'top':
      return { ...lying, matrix: fromRows([1, 0, 0, 0], [0, 0, -1, 0], [0, -1, 0, 0]) };
    case 'isometric':
      // The 2:1 diamonds of tile games.
      return { ...lying, showsHeight: true, matrix: fromRows([1, 0, -1, 0], [0.5, -1, 0.5, 0], [-1, 0, -1, 0]) };
    case '2.5d': {
      const { origin, pixelsPerUnit, depthRatio, minZ, maxZ } = completeSpace(space);
      const matrix = fromRows(
        [pixelsPerUnit, 0, 0, origin.x],
        [0, -pixelsPerUnit, -pixelsPerUnit * depthRatio, origin.y],
      );
      return { ...upright, ground: 'xz', showsHeight: true, pixelsPerUnit, depthRange: [minZ, maxZ], matrix };
    }
    default:
      throw fault(RangeError, say('"{name}" is not one of {names}.', { name, names: PROJECTION_NAMES.join(', ') }));
  }
}
