import { FrameTask } from '../../core/frame-clock.js';
import type { CameraRig } from './model/camera-rig.js';

/** Advances a rig on every frame while it has work. Returns the function that stops. */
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
  const unsubscribe = rig.subscribe(wake);
  let driving = true;
  wake();
  return () => {
    driving = false;
    unsubscribe();
    task.cancel();
  };
}
