import { boxAround, cornersOf, unit, ZERO } from '../../../../core/model/geometry.js';
import { decimalsOf, roundTo } from '../../../../core/model/numbers.js';
import type { Axis, Vec2 } from '../../../../core/model/vector.js';
import { axesOfPlane } from '../stored-vector.js';
import type { ProjectedViewport } from './projected-viewport.js';

/** The line on the ground where one coordinate has one value. */
export interface GridLine {
  readonly axis: Axis;
  readonly value: number;
  readonly major: boolean;
  readonly from: Vec2;
  readonly to: Vec2;
}

/** The least pixels between lines, and the most lines for one axis. */
const SPACING = 18;
const MAX_LINES = 600;

const MIN_CELL = 1e-9;
const MAX_CELL = 1e9;

/** The size of a grid to snap to, or 0 for none. It throws for any other, which it names as it was `typed`. */
export function checkedCell(cell: number, typed: string | null): number {
  if (cell === 0 || (Number.isFinite(cell) && cell >= MIN_CELL && cell <= MAX_CELL)) return cell;
  throw new RangeError(
    `It must be 0 or a number from ${MIN_CELL} to ${MAX_CELL.toExponential()}, not ${typed ?? cell}.`,
  );
}

/** The least of 1, 2, 5, 10, 20... that is at least `least`. */
export function roundStep(least: number): number {
  const exponent = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= least) ?? least;
}

/**
 * The lines of the ground that are in view.
 * @param cell The size of the grid that is snapped to, on whose lines they then lie.
 */
export function gridLines({ view, projection, rect }: ProjectedViewport, cell = 0): GridLine[] {
  const axes = axesOfPlane(projection.ground);
  const normal = unit(projection.ground === 'xy' ? 'z' : 'y');
  const corners = cornersOf(rect).flatMap((corner) => view.onPlane(corner, ZERO, normal) ?? []);
  if (corners.length < 4) return [];
  const { min, max } = boxAround(corners);
  const [near = -Infinity, far = Infinity] = projection.depthRange ?? [];
  min.z = Math.max(min.z, near);
  max.z = Math.min(max.z, far);
  if (min.z > max.z) return [];

  const lengths = axes.map((axis) => view.stepAt(ZERO, unit(axis))).map(({ x, y }) => Math.hypot(x, y));
  const least = SPACING / Math.min(...lengths.map((length) => Math.max(length, lengths[0]! / 4)));
  const step = cell > 0 ? cell * 2 ** Math.max(0, Math.ceil(Math.log2(least / cell / 2))) : roundStep(least);
  // Major lines fall on round numbers: every 5, 10 or 20 for a step of 1, 2 or 5.
  const majorEvery = cell > 0 || step.toExponential().startsWith('5') ? 4 : 5;
  const decimals = decimalsOf(step);
  return axes.flatMap((axis) => {
    const first = Math.ceil(min[axis] / step);
    const count = Math.floor(max[axis] / step) - first + 1;
    return Array.from({ length: count <= MAX_LINES ? count : 0 }, (_, index) => {
      const value = roundTo((first + index) * step, decimals);
      const [from, to] = [view.toScreen({ ...min, [axis]: value }), view.toScreen({ ...max, [axis]: value })];
      return { axis, value, major: (first + index) % majorEvery === 0, from, to };
    });
  });
}
