// A renderer calls the camera's `updateMatrixWorld` just before it draws, and the free camera writes its matrices there.
// `position` and `quaternion` stay the game's. So do `lookAt` and `getWorldDirection`, which use `updateWorldMatrix`.
import type { PictureShift } from '../../../core/overlay/game-view.js';
import { fromRows, invert, multiply, rowTimes, type Mat4 } from '../../../core/model/matrix.js';
import type { Size } from '../../../core/model/vector.js';
import type { FreedCamera } from '../game-view.js';

interface ThreeMatrix {
  readonly elements: Mat4;
  fromArray(elements: Mat4): unknown;
}

export interface ThreeObject {
  readonly matrixWorld: ThreeMatrix;
  updateWorldMatrix(parents: boolean, children: boolean): void;
}

export interface ThreeCamera extends ThreeObject {
  readonly near: number;
  far: number;
  zoom: number;
  matrixWorldNeedsUpdate: boolean;
  readonly projectionMatrix: ThreeMatrix;
  readonly matrixWorldInverse: ThreeMatrix;
  updateMatrixWorld(force?: boolean): void;
  updateProjectionMatrix(): void;
}

interface Pose {
  /** From the world to the camera. */
  readonly eye: Mat4;
  readonly zoom: number;
  readonly far: number;
}

/** The pose that each free camera last drew from. All views of the camera share that. */
export const freeEyes = /* @__PURE__ */ new WeakMap<ThreeCamera, Mat4>();

export function freeThreeCamera(camera: ThreeCamera, size: Size): FreedCamera {
  const poseFor = posesFrom(camera, size);
  const { updateMatrixWorld } = camera;
  const wasOwn = Object.hasOwn(camera, 'updateMatrixWorld');
  let pose = poseFor({ x: 0, y: 0, zoom: 1 });

  camera.updateMatrixWorld = (force) => {
    updateMatrixWorld.call(camera, force);
    const { zoom, far } = camera;
    Object.assign(camera, { zoom: pose.zoom, far: pose.far }).updateProjectionMatrix();
    Object.assign(camera, { zoom, far, matrixWorldNeedsUpdate: true });
    camera.matrixWorldInverse.fromArray(pose.eye);
    camera.matrixWorld.fromArray(invert(pose.eye)!);
    freeEyes.set(camera, pose.eye);
  };
  return {
    show: (shift) => void (pose = poseFor(shift)),
    release() {
      freeEyes.delete(camera);
      if (wasOwn) camera.updateMatrixWorld = updateMatrixWorld;
      else Reflect.deleteProperty(camera, 'updateMatrixWorld');
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld(true);
    },
  };
}

/**
 * Makes the function that gives the pose for a shift of the present picture. A perspective camera moves closer instead
 * of zooming, so that it can also back away from what was behind it. The shift is then exact at one depth.
 */
function posesFrom(camera: ThreeCamera, size: Size): (shift: PictureShift) => Pose {
  const [eye, lens] = [[...camera.matrixWorldInverse.elements], [...camera.projectionMatrix.elements]];
  const { zoom: ownZoom, far } = camera;
  const isPerspective = lens[11] !== 0;
  const depth = isPerspective ? depthOfInterest(camera) : 0;
  const w = isPerspective ? depth : 1;
  // The units of the world in one pixel at that depth, and the pixel that the camera's axis goes through.
  const [unitX, unitY] = [(2 * w) / (size.width * lens[0]!), (-2 * w) / (size.height * lens[5]!)];
  const [axisX, axisY] = [0, 1].map((row) => rowTimes(lens, row, 0, 0, -depth, 1) / w) as [number, number];
  const center = { x: ((1 + axisX) * size.width) / 2, y: ((1 - axisY) * size.height) / 2 };

  return ({ x, y, zoom }) => {
    const [right, up] = [((center.x - x) / zoom - center.x) * unitX, ((center.y - y) / zoom - center.y) * unitY];
    const back = depth / zoom - depth;
    return {
      eye: multiply(fromRows([1, 0, 0, -right], [0, 1, 0, -up], [0, 0, 1, -back]), eye),
      zoom: isPerspective ? ownZoom : ownZoom * zoom,
      far: far + Math.max(back, 0),
    };
  };
}

/** How far ahead the camera's axis meets the ground, else the upright plane. Failing those, how far the origin is. */
function depthOfInterest({ matrixWorld, near, far }: ThreeCamera): number {
  const [, , , , , , , , , backY, backZ, , x, y, z] = matrixWorld.elements as number[];
  const depths = [y! / backY!, z! / backZ!, Math.hypot(x!, y!, z!)];
  return depths.find((depth) => depth > near * 2 && depth < far) ?? Math.sqrt(near * far);
}
