import type { CameraRig } from '../../camera/model/camera-rig.js';

export interface ThreeOrthographicCamera {
  readonly isOrthographicCamera: true;
  readonly position: { x: number; y: number };
  left: number;
  right: number;
  top: number;
  bottom: number;
  zoom: number;
  updateProjectionMatrix(): void;
}

export function applyThreeCamera(rig: CameraRig, target: ThreeOrthographicCamera): void {
  const { x, y, zoom } = rig.pose;
  const { width, height } = rig.viewport;
  // A frustum of no size would lose which way is up.
  if (!width || !height) return;
  const up = target.top < target.bottom ? -1 : 1;
  Object.assign(target, { left: -width / 2, right: width / 2, top: (up * height) / 2, bottom: (-up * height) / 2 });
  target.zoom = zoom;
  target.position.x = x;
  target.position.y = -up * y;
  target.updateProjectionMatrix();
}
