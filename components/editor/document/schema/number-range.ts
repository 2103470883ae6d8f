import { addExactly, decimalsOf, roundTo } from '../../../core/model/numbers.js';
import type { SchemaNode } from './schema-node.js';

/** How far inside an exclusive bound a number is clamped to. */
const EXCLUSIVE_MARGIN = 0.001;

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly integer: boolean;
}

/** A number's limits as the least and the most that are valid, which a field can clamp to. */
export function numberRange(node: SchemaNode): NumberRange {
  const integer = node.types.includes('integer') && !node.types.includes('number');
  const step = node.number('multipleOf');
  const grid = step ?? (integer ? 1 : undefined);
  let [min, max] = [-Infinity, Infinity];
  for (const { minimum, exclusiveMinimum, maximum, exclusiveMaximum } of node.parts) {
    if (typeof minimum === 'number') min = Math.max(min, leastFrom(minimum, grid));
    if (typeof exclusiveMinimum === 'number') min = Math.max(min, leastAbove(exclusiveMinimum, grid));
    if (typeof maximum === 'number') max = Math.min(max, 0 - leastFrom(-maximum, grid));
    if (typeof exclusiveMaximum === 'number') max = Math.min(max, 0 - leastAbove(-exclusiveMaximum, grid));
  }
  return { min: Number.isFinite(min) ? min : undefined, max: Number.isFinite(max) ? max : undefined, step, integer };
}

function leastFrom(bound: number, grid?: number): number {
  return grid ? onGrid(bound, grid, Math.ceil) : bound;
}

function leastAbove(bound: number, grid?: number): number {
  return grid ? onGrid(bound, grid, (steps) => Math.floor(steps) + 1) : addExactly(bound, EXCLUSIVE_MARGIN);
}

function onGrid(bound: number, grid: number, round: (steps: number) => number): number {
  // 0.3 is 2.9999999999999996 steps of 0.1.
  const multiple = round(roundTo(bound / grid, 9)) * grid;
  return Number.isFinite(multiple) ? roundTo(multiple, decimalsOf(grid)) : bound;
}
