// gizmokit/runtime: the models. They have no side effects, and run in Node and in workers.
export type { Issue, Json, JsonArray, JsonObject, JsonSchema } from './foundation/model/json.js';
export type { KitType } from './foundation/model/kit-type.js';
export type { Vec2, Vec3 } from './foundation/model/vector.js';
export { EditorDocument, type Gesture } from './document/model/editor-document.js';
export * from './animation/model/index.js';
export {
  CameraRig,
  validateProfile,
  type CameraInputEvent,
  type CameraPose,
  type CameraProfile,
  type CameraRigOptions,
  type CameraUnit,
} from './camera/model/index.js';
