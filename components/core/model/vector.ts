export interface Vec2 {
  x: number;
  y: number;
}

export interface Vec3 extends Vec2 {
  z: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Axis = 'x' | 'y' | 'z';

export const AXES: readonly Axis[] = ['x', 'y', 'z'];

/** Beyond this a number soon cannot tell one unit from the next, and the sums of a view may overflow. */
export const MAX_COORDINATE = 1e15;
