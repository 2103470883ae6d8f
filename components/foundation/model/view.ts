import { dot, plus, rectAround, type Box, type Rect } from './geometry.js';
import { invert, rowTimes, type Mat4 } from './matrix.js';
import type { Vec2, Vec3 } from './vector.js';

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

  constructor(readonly matrix: Mat4) {
    const inverse = invert(matrix);
    if (!inverse) throw new RangeError('The matrix of a view must have an inverse.');
    this.#inverse = inverse;
  }

  /** A point behind the camera gives NaN, which is inside no rectangle and near no pointer. */
  toScreen({ x, y, z }: Vec3): Vec2 {
    const { matrix } = this;
    const w = rowTimes(matrix, 3, x, y, z, 1);
    const scale = w > 0 ? 1 / w : NaN;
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
