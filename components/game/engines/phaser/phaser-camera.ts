import type { CameraRig } from '../../camera/model/camera-rig.js';

export interface PhaserCamera {
  readonly width: number;
  setZoom(zoom: number): unknown;
  centerOn(x: number, y: number): unknown;
}

export function applyPhaserCamera(rig: CameraRig, target: PhaserCamera): void {
  const { x, y, zoom } = rig.pose;
  const { width } = rig.viewport;
  target.setZoom(zoom * (width ? target.width / width : 1));
  target.centerOn(x, y);
}
