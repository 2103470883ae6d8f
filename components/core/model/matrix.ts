/** A 4x4 matrix as 16 numbers, column after column: the order of WebGL, three.js and `DOMMatrix`. */
export type Mat4 = readonly number[];

type Row = readonly [number, number, number, number];

/** Builds a matrix from rows, as it is written on paper. */
export function fromRows(x: Row, y: Row, z: Row = [0, 0, 1, 0], w: Row = [0, 0, 0, 1]): Mat4 {
  return ([0, 1, 2, 3] as const).flatMap((column) => [x[column], y[column], z[column], w[column]]);
}

/** One row of a matrix times the column (x, y, z, w). */
export function rowTimes(matrix: Mat4, row: number, x: number, y: number, z: number, w: number): number {
  return matrix[row]! * x + matrix[row + 4]! * y + matrix[row + 8]! * z + matrix[row + 12]! * w;
}

/** The matrix that applies `first`, then `second`. */
export function multiply(second: Mat4, first: Mat4): Mat4 {
  return first.map((_, index) => {
    const top = index - (index % 4);
    return rowTimes(second, index % 4, first[top]!, first[top + 1]!, first[top + 2]!, first[top + 3]!);
  });
}

/** Gauss-Jordan elimination with pivoting. A matrix that flattens space has no inverse. */
export function invert(matrix: Mat4): Mat4 | undefined {
  const indexes = [0, 1, 2, 3];
  const rows = indexes.map((row) => [
    ...indexes.map((column) => matrix[column * 4 + row]!),
    ...indexes.map((column) => Number(column === row)),
  ]);
  for (const column of indexes) {
    const size = (row: number): number => Math.abs(rows[row]![column]!);
    const best = indexes.slice(column).reduce((a, b) => (size(b) > size(a) ? b : a));
    if (!(size(best) > 0)) return undefined;
    const pivot = rows[best]!.map((value, _, row) => value / row[column]!);
    rows[best] = rows[column]!;
    rows.forEach((row, index) => {
      rows[index] = index === column ? pivot : row.map((value, at) => value - row[column]! * pivot[at]!);
    });
  }
  return indexes.flatMap((column) => rows.map((row) => row[column + 4]!));
}
