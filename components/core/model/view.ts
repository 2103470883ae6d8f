import { dot, lengthOf, plus, rectAround, type Box, type Rect } from './geometry.js';
import { invert, rowTimes, type Mat4 } from './matrix.js';
import type { Axis, Vec2, Vec3 } from './vector.js';

/** The points of the world that one point of the screen shows. `direction` leads away from the viewer. */
export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

/** Below this sine of its angle to the ray, a plane is seen edge-on or a line end-on. */
const GRAZING = 1e-4;

const EVERYWHERE: Rect = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/**
 * How the world lies on the screen. The matrix gives pixels in x and y, and in z a depth that grows away from the
 * viewer, all after division by w. Flat, 2.5D, isometric and perspective views differ only in its values.
 */
export class View {
  readonly #inverse: Mat4;

  /** @param hasCamera It is a 3D game's: it may look from any side, and hides what has a depth below 0. */
  constructor(
    readonly matrix: Mat4,
    readonly hasCamera = false,
  ) {
    const inverse = invert(matrix);
    if (!inverse) throw new RangeError('The matrix of a view must have an inverse.');
    this.#inverse = inverse;
  }

  /** A point behind the camera gives NaN, which is inside no rectangle and near no pointer. */
  toScreen({ x, y, z }: Vec3): Vec2 {
    const { matrix } = this;
    const w = rowTimes(matrix, 3, x, y, z, 1);
    const scale = w > 0 && !(this.hasCamera && rowTimes(matrix, 2, x, y, z, 1) < 0) ? 1 / w : NaN;
    return { x: rowTimes(matrix, 0, x, y, z, 1) * scale, y: rowTimes(matrix, 1, x, y, z, 1) * scale };
  }

  /** Larger for what is further from the viewer. */
  depthOf({ x, y, z }: Vec3): number {
    return rowTimes(this.matrix, 2, x, y, z, 1) / rowTimes(this.matrix, 3, x, y, z, 1);
  }

  /** The pixels that one unit along `direction` covers at a point. */
  stepAt(point: Vec3, { x, y, z }: Vec3): Vec2 {
    const { matrix } = this;
    const at = this.toScreen(point);
    const w = rowTimes(matrix, 3, point.x, point.y, point.z, 1);
    const dw = rowTimes(matrix, 3, x, y, z, 0);
    return {
      x: (rowTimes(matrix, 0, x, y, z, 0) - at.x * dw) / w,
      y: (rowTimes(matrix, 1, x, y, z, 0) - at.y * dw) / w,
    };
  }

  /** A rectangle that holds all that can be seen of a box. */
  rectOf({ min, max }: Box): Rect {
    const corners = [];
    for (let corner = 0; corner < (min === max ? 1 : 8); corner++) {
      corners.push(
        this.toScreen({ x: (corner & 1 ? max : min).x, y: (corner & 2 ? max : min).y, z: (corner & 4 ? max : min).z }),
      );
    }
    const rect = rectAround(corners);
    const passesCamera = Number.isNaN(rect.left) && corners.some(({ x }) => !Number.isNaN(x));
    return passesCamera ? EVERYWHERE : rect;
  }

  /** Tests of a box against a rectangle of the screen. `touches` is exact for a point, and generous for a box. */
  boxTests({ left, top, right, bottom }: Rect): Record<'touches' | 'holds', (box: Box) => boolean> {
    const { matrix } = this;
    // What the rectangle shows lies where `a * x + b * y + c * z + d` is not below 0, for each of its sides.
    const side = (row: number, sign: number, edge: number): Record<'a' | 'b' | 'c' | 'd', number> => {
      const factor = (column: number): number => sign * (matrix[column * 4 + row]! - edge * matrix[column * 4 + 3]!);
      return { a: factor(0), b: factor(1), c: factor(2), d: factor(3) };
    };
    const sides = [side(0, 1, left), side(0, -1, right), side(1, 1, top), side(1, -1, bottom)];
    if (this.hasCamera) sides.push(side(2, 1, 0));
    const passes = (high: Vec3, low: Vec3): boolean => {
      for (const { a, b, c, d } of sides) {
        if (!(a * (a > 0 ? high : low).x + b * (b > 0 ? high : low).y + c * (c > 0 ? high : low).z + d >= 0))
          return false;
      }
      return true;
    };
    return { touches: ({ min, max }) => passes(max, min), holds: ({ min, max }) => passes(min, max) };
  }

  /** A polygon or a segment on the screen, less whatever of it is behind the camera. */
  outlineOf(corners: readonly Vec3[]): Vec2[] {
    if (!this.hasCamera) return corners.map((corner) => this.toScreen(corner));
    const aheadBy = ({ x, y, z }: Vec3): number => rowTimes(this.matrix, 2, x, y, z, 1) - 1e-6;
    const kept = corners.flatMap((from, index) => {
      const to = corners[index + 1] ?? (corners.length > 2 ? corners[0]! : from);
      const [start, end] = [aheadBy(from), aheadBy(to)];
      const crossing = start > 0 !== end > 0 ? [plus(from, plus(to, from, -1), start / (start - end))] : [];
      return start > 0 ? [from, ...crossing] : crossing;
    });
    return kept.map((corner) => this.toScreen(corner));
  }

  /** How nearly an axis points at the viewer at a point: 1 if it is seen end-on, 0 if from the side. */
  alignmentAt(point: Vec3, axis: Axis): number {
    const { direction } = this.rayAt(this.toScreen(point));
    return Math.abs(direction[axis]) / lengthOf(direction);
  }

  rayAt(point: Vec2): Ray {
    const origin = this.#toWorld(point, 0);
    return { origin, direction: plus(this.#toWorld(point, 0.5), origin, -1) };
  }

  /** Where the ray at a point of the screen meets a plane. Nothing if the plane is edge-on, or met behind the camera. */
  onPlane(point: Vec2, through: Vec3, normal: Vec3): Vec3 | undefined {
    const { origin, direction } = this.rayAt(point);
    const approach = dot(direction, normal);
    if (!(approach ** 2 > GRAZING ** 2 * dot(direction, direction) * dot(normal, normal))) return undefined;
    return this.#ifInFront(plus(origin, direction, dot(plus(through, origin, -1), normal) / approach));
  }

  /** The point of a line that is nearest on the screen. Nothing if the line is end-on. */
  onLine(point: Vec2, through: Vec3, along: Vec3): Vec3 | undefined {
    // Nearest in the world is not nearest on the screen under an oblique view, so the ray is first put on the line.
    const start = this.toScreen(through);
    const step = this.stepAt(through, along);
    const reach = ((point.x - start.x) * step.x + (point.y - start.y) * step.y) / (step.x ** 2 + step.y ** 2);
    const { origin, direction } = this.rayAt({ x: start.x + step.x * reach, y: start.y + step.y * reach });
    const across = plus(along, direction, -dot(along, direction) / dot(direction, direction));
    if (!(dot(across, across) > GRAZING ** 2 * dot(along, along))) return undefined;
    return this.#ifInFront(plus(through, along, dot(plus(origin, through, -1), across) / dot(along, across)));
  }

  #ifInFront(point: Vec3): Vec3 | undefined {
    return Number.isNaN(this.toScreen(point).x) ? undefined : point;
  }

  #toWorld({ x, y }: Vec2, depth: number): Vec3 {
    const row = (index: number): number => rowTimes(this.#inverse, index, x, y, depth, 1);
    const w = row(3);
    return { x: row(0) / w, y: row(1) / w, z: row(2) / w };
  }
}
