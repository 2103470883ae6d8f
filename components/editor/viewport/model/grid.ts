import { decimalsOf, roundTo } from '../../../core/model/numbers.js';

/** Where one line of a grid crosses its axis. */
export interface GridMark {
  readonly value: number;
  readonly major: boolean;
}

/** The least pixels between lines, and the most lines for one axis. */
const SPACING = 18;
const MAX_LINES = 600;

/** The least of 1, 2, 5, 10, 20... that is at least `least`. */
export function roundStep(least: number): number {
  const exponent = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= least) ?? least;
}

/**
 * The lines of a grid along one axis, from `min` to `max`. They lie on round numbers.
 * @param cell The cell size of a grid that drags snap to. The lines then lie on multiples of it.
 */
export function gridMarks(min: number, max: number, pixelsPerUnit: number, cell = 0): GridMark[] {
  const least = SPACING / pixelsPerUnit;
  const step = cell > 0 ? cell * 2 ** Math.max(0, Math.ceil(Math.log2(least / cell / 2))) : roundStep(least);
  // Major lines fall on round numbers: every 5, 10 or 20 for a step of 1, 2 or 5.
  const majorEvery = cell > 0 || step.toExponential().startsWith('5') ? 4 : 5;
  const decimals = decimalsOf(step);
  const first = Math.ceil(min / step);
  const count = Math.floor(max / step) - first + 1;
  return Array.from({ length: count <= MAX_LINES ? count : 0 }, (_, index) => ({
    value: roundTo((first + index) * step, decimals),
    major: (first + index) % majorEvery === 0,
  }));
}
