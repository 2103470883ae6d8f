import type { CameraRig } from '../camera/model/camera-rig.js';
import { watchMotionPreference } from '../camera/input/motion-preference.js';

interface Settable {
  set(x: number, y: number): unknown;
}

interface PixiContainer {
  readonly position: Settable;
  readonly scale: Settable;
  readonly pivot: Settable;
}

interface PhaserCamera {
  readonly width: number;
  setZoom(zoom: number): unknown;
  centerOn(x: number, y: number): unknown;
}

interface ThreeOrthographicCamera {
  readonly isOrthographicCamera: true;
  readonly position: { x: number; y: number };
  left: number;
  right: number;
  top: number;
  bottom: number;
  zoom: number;
  updateProjectionMatrix(): void;
}

interface CanvasContext {
  readonly canvas: { readonly width: number; readonly height: number };
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
}

/** What `applyCamera` can drive. */
export type CameraTarget =
  PixiContainer | PhaserCamera | ThreeOrthographicCamera | CanvasContext | ElementCSSInlineStyle;

const ORIGIN = { x: 0, y: 0 };
const UNKNOWN_TARGET =
  'applyCamera takes a pixi container, a Phaser camera, a three.js orthographic camera, a Canvas 2D context or an element.';

function apply(rig: CameraRig, target: CameraTarget): void {
  if (!target) throw new TypeError(UNKNOWN_TARGET);
  const { x, y, zoom } = rig.pose;
  const { width, height } = rig.viewport;
  const origin = rig.toScreen(ORIGIN);
  if ('centerOn' in target) {
    target.setZoom(zoom * (width ? target.width / width : 1));
    target.centerOn(x, y);
  } else if ('isOrthographicCamera' in target) {
    // A frustum of no size would lose which way is up.
    if (!width || !height) return;
    const up = target.top < target.bottom ? -1 : 1;
    Object.assign(target, { left: -width / 2, right: width / 2, top: (up * height) / 2, bottom: (-up * height) / 2 });
    target.zoom = zoom;
    target.position.x = x;
    target.position.y = -up * y;
    target.updateProjectionMatrix();
  } else if ('canvas' in target && 'setTransform' in target) {
    const densityX = width ? target.canvas.width / width : 1;
    const densityY = height ? target.canvas.height / height : 1;
    target.setTransform(zoom * densityX, 0, 0, zoom * densityY, origin.x * densityX, origin.y * densityY);
  } else if ('pivot' in target && !('isObject3D' in target)) {
    target.pivot.set(0, 0);
    target.scale.set(zoom, zoom);
    target.position.set(origin.x, origin.y);
  } else if ('style' in target) {
    target.style.transformOrigin = '0 0';
    target.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${zoom})`;
  } else {
    throw new TypeError(UNKNOWN_TARGET);
  }
}

const driven = /* @__PURE__ */ new WeakMap<CameraTarget, { rig: CameraRig; stop(): void }>();

/**
 * Makes a target show what the rig sees, now and after every change. Returns the function that stops.
 * Calling it again is cheap and adds no listener, so a canvas can have its transform back on every frame.
 */
export function applyCamera(rig: CameraRig, target: CameraTarget): () => void {
  apply(rig, target);
  const earlier = driven.get(target);
  if (earlier?.rig === rig) return earlier.stop;
  earlier?.stop();

  const update = (): void => apply(rig, target);
  const stops = [rig.subscribe(update), rig.setupListeners.add(update), watchMotionPreference(rig)];
  const stop = (): void => {
    stops.forEach((each) => each());
    if (driven.get(target)?.stop === stop) driven.delete(target);
  };
  driven.set(target, { rig, stop });
  return stop;
}
