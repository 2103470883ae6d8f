import { FrameTask } from '../foundation/frame-clock.js';
import type { CameraRig } from './model/camera-rig.js';

/** Advances a rig on every frame while it has work, and keeps it from shaking for those who prefer less motion. Returns the function that stops. */
export function driveRig(rig: CameraRig): () => void {
  let advances = 0;
  const task = new FrameTask((seconds) => {
    // A rig that two elements show, or that the game's loop advances, must not run at twice the speed.
    if (rig.advances === advances) rig.advance(seconds);
    advances = rig.advances;
    return rig.active && driving;
  });
  const wake = (): void => {
    if (!rig.active || task.requested) return;
    advances = rig.advances;
    task.request();
  };
  const preference = matchMedia('(prefers-reduced-motion: reduce)');
  const calm = (): void => void (rig.reducedMotion = preference.matches);
  // Without the preference, a game's own setting stands.
  if (preference.matches) calm();
  preference.addEventListener('change', calm);
  const unsubscribe = rig.subscribe(wake);
  let driving = true;
  wake();
  return () => {
    driving = false;
    preference.removeEventListener('change', calm);
    unsubscribe();
    task.cancel();
  };
}
