import type { CameraRig } from '../../camera/model/camera-rig.js';

interface Settable {
  set(x: number, y: number): unknown;
}

export interface PixiContainer {
  readonly position: Settable;
  readonly scale: Settable;
  readonly pivot: Settable;
  /** Older releases of pixi.js 8 have none. */
  readonly origin?: Settable;
}

const ORIGIN = { x: 0, y: 0 };

export function applyPixiCamera(rig: CameraRig, target: PixiContainer): void {
  const { zoom } = rig.pose;
  const origin = rig.toScreen(ORIGIN);
  target.pivot.set(0, 0);
  target.origin?.set(0, 0);
  target.scale.set(zoom, zoom);
  target.position.set(origin.x, origin.y);
}
