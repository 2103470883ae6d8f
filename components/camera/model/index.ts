export type { CameraProfile, CameraUnit } from '../../formats/camera-profile.js';
export { CameraRig, type CameraRigOptions } from './camera-rig.js';
export type { CameraInputEvent, CameraPose } from './types.js';
export { validateProfile } from './validate-profile.js';
