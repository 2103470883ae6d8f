import type { CameraRig } from '../model/camera-rig.js';

/** Keeps a rig from shaking while the player prefers reduced motion. Returns the function that stops watching. */
export function watchMotionPreference(rig: CameraRig): () => void {
  // A worker, which can draw on an OffscreenCanvas, has no media queries.
  const preference = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  const follow = (): void => void (rig.reducedMotion = preference.matches);
  // Without the preference, a game's own setting stands.
  if (preference?.matches) follow();
  preference?.addEventListener('change', follow);
  return () => preference?.removeEventListener('change', follow);
}
