import type { CameraRig } from '../camera/model/camera-rig.js';
import { watchMotionPreference } from '../camera/input/motion-preference.js';
import { applyCanvasCamera, type CanvasContext } from './canvas/canvas-camera.js';
import { applyPhaserCamera, watchPhaserCamera, type PhaserCamera } from './phaser/phaser-camera.js';
import { applyPixiCamera, type PixiContainer } from './pixi/pixi-camera.js';
import { applyThreeCamera, type ThreeOrthographicCamera } from './three/three-camera.js';

/** What `applyCamera` can drive. */
export type CameraTarget =
  PixiContainer | PhaserCamera | ThreeOrthographicCamera | CanvasContext | ElementCSSInlineStyle;

const ORIGIN = { x: 0, y: 0 };
const UNKNOWN_TARGET =
  'applyCamera takes a pixi container, a Phaser camera, a three.js orthographic camera, a Canvas 2D context or an element.';

function apply(rig: CameraRig, target: CameraTarget): void {
  if (!target) throw new TypeError(UNKNOWN_TARGET);
  if ('centerOn' in target) applyPhaserCamera(rig, target);
  else if ('isOrthographicCamera' in target) applyThreeCamera(rig, target);
  else if ('canvas' in target && 'setTransform' in target) applyCanvasCamera(rig, target);
  else if ('pivot' in target && !('isObject3D' in target)) applyPixiCamera(rig, target);
  else if ('style' in target) applyElementCamera(rig, target);
  else throw new TypeError(UNKNOWN_TARGET);
}

function applyElementCamera(rig: CameraRig, { style }: ElementCSSInlineStyle): void {
  const origin = rig.toScreen(ORIGIN);
  style.transformOrigin = '0 0';
  style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${rig.pose.zoom})`;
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
  if ('centerOn' in target) stops.push(watchPhaserCamera(rig, target, stop));
  driven.set(target, { rig, stop });
  return stop;
}
