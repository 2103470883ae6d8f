import { cornersOf, rectAround, type Rect } from '../../../core/model/geometry.js';
import type { Vec2 } from '../../../core/model/vector.js';

/** A 2D transform, in the order of a canvas's `setTransform`: the x axis, the y axis and the origin. */
export type Affine = readonly [number, number, number, number, number, number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

export const moved = ({ x, y }: Vec2): Affine => [1, 0, 0, 1, x, y];

export const scaled = (x: number, y = x): Affine => [x, 0, 0, y, 0, 0];

/** Clockwise on the screen. A quarter turn is exact, so that tiles stay on whole pixels. */
export function turned(degrees: number): Affine {
  const exact = (value: number): number => (degrees % 90 === 0 ? Math.round(value) : value);
  const [cos, sin] = [exact(Math.cos((degrees * Math.PI) / 180)), exact(Math.sin((degrees * Math.PI) / 180))];
  return [cos, sin, -sin, cos, 0, 0];
}

/** The last transform applies first. */
export function chain(...transforms: readonly Affine[]): Affine {
  return transforms.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ]);
}

export function apply([a, b, c, d, e, f]: Affine, { x, y }: Vec2): Vec2 {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function inverse([a, b, c, d, e, f]: Affine): Affine {
  const size = a * d - b * c;
  return [d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size];
}

export const withoutOrigin = ([a, b, c, d]: Affine): Affine => [a, b, c, d, 0, 0];

/** The upright rectangle around a transformed one. */
export function boundsOf(transform: Affine, rect: Rect): Rect {
  return rectAround(cornersOf(rect).map((corner) => apply(transform, corner)));
}
