import type { CameraRig } from '../../camera/model/camera-rig.js';

export interface CanvasContext {
  readonly canvas: { readonly width: number; readonly height: number };
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
}

const ORIGIN = { x: 0, y: 0 };

export function applyCanvasCamera(rig: CameraRig, target: CanvasContext): void {
  const { zoom } = rig.pose;
  const origin = rig.toScreen(ORIGIN);
  const { width, height } = rig.viewport;
  const densityX = width ? target.canvas.width / width : 1;
  const densityY = height ? target.canvas.height / height : 1;
  target.setTransform(zoom * densityX, 0, 0, zoom * densityY, origin.x * densityX, origin.y * densityY);
}
