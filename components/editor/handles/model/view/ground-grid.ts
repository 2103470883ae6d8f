import { boxAround, cornersOf, unit, ZERO } from '../../../../core/model/geometry.js';
import type { Axis, Vec2 } from '../../../../core/model/vector.js';
import { axesOfPlane } from '../stored-vector.js';
import type { ProjectedViewport } from './projected-viewport.js';
import { gridMarks, type GridMark } from '../../../viewport/model/grid.js';
import { fault, say } from '../../../../core/model/message.js';

/** The line on the ground where one coordinate has one value. */
export interface GridLine extends GridMark {
  readonly axis: Axis;
  readonly from: Vec2;
  readonly to: Vec2;
}

const MIN_CELL = 1e-9;
const MAX_CELL = 1e9;

/** Checks the cell size of a grid to snap to, where 0 means none. The error quotes the attribute as it was `typed`. */
export function checkedCell(cell: number, typed: string | null): number {
  if (cell === 0 || (Number.isFinite(cell) && cell >= MIN_CELL && cell <= MAX_CELL)) return cell;
  const values = { min: MIN_CELL, max: MAX_CELL.toExponential(), value: typed ?? String(cell) };
  throw fault(RangeError, say('It must be 0 or a number from {min} to {max}, not {value}.', values));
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
  const pixelsPerUnit = Math.min(...lengths.map((length) => Math.max(length, lengths[0]! / 4)));
  return axes.flatMap((axis) =>
    gridMarks(min[axis], max[axis], pixelsPerUnit, cell).map(({ value, major }) => {
      const [from, to] = [view.toScreen({ ...min, [axis]: value }), view.toScreen({ ...max, [axis]: value })];
      return { axis, value, major, from, to };
    }),
  );
}
