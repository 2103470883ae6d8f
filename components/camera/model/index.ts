export type { CameraAreaData, CameraProfile, CameraUnit } from '../../formats/camera-profile.js';
export { CameraRig, type CameraRigOptions } from './camera-rig.js';
export { brawlerProfile, platformerProfile, strategyMapProfile, touchMapProfile } from './ready-made.js';
export type {
  CameraActionContext,
  CameraActionType,
  CameraAreaType,
  CameraFilterType,
  CameraGoal,
  CameraInputEvent,
  CameraInputType,
  CameraPose,
  CameraTraceEntry,
} from './types.js';
export { validateProfile } from './validate-profile.js';
