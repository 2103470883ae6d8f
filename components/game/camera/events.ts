import type { CameraPose } from './model/types.js';

/** `gz-camera-change`: the pose or the size of a camera's view has changed. */
export class GzCameraChangeEvent extends Event {
  constructor(readonly pose: CameraPose) {
    super('gz-camera-change', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-camera-change': GzCameraChangeEvent;
  }
}
