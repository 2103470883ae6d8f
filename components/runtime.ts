// gizmokit/runtime: the models. They have no side effects, and run in Node and in workers.
export type { Issue, Json, JsonArray, JsonObject, JsonSchema } from './foundation/model/json.js';
export type { KitType } from './foundation/model/kit-type.js';
export type { Size, Vec2, Vec3 } from './foundation/model/vector.js';
export { EditorDocument, type Gesture } from './document/model/editor-document.js';
export { bindObject } from './document/model/bind-object.js';
export type { LiveOptions } from './document/model/live-binding.js';
export { CameraRig, type CameraRigOptions } from './camera/model/camera-rig.js';
export { brawlerProfile, platformerProfile, strategyMapProfile, touchMapProfile } from './camera/model/ready-made.js';
export { traceCamera, type CameraTraceEntry } from './camera/model/trace.js';
export type {
  CameraActionContext,
  CameraActionType,
  CameraAreaType,
  CameraFilterType,
  CameraGoal,
  CameraInputEvent,
  CameraInputType,
  CameraPose,
  CameraReading,
} from './camera/model/types.js';
export { validateProfile } from './camera/model/validate-profile.js';
export type { CameraAreaData, CameraProfile, CameraUnit } from './formats/camera-profile.js';
export type {
  AnimationPayload,
  AnimatorData,
  AnimatorEventData,
  AnimatorMotionData,
  AnimatorStateData,
} from './formats/animator.js';
export {
  readSpriteSheet,
  type SpriteClip,
  type SpriteFrame,
  type SpriteSheet,
  type SpriteSlice,
} from './stage/model/sprite-sheet.js';
export { particlesAt, type EffectParticle } from './stage/model/particles.js';
export type { AnimatorEvent, AnimatorEventOf } from './animation/model/animation-event.js';
export { Animator, type AnimatorOptions } from './animation/model/animator.js';
export {
  AnimationEventQueue,
  type AnimationEventQueueOptions,
  type NetworkRole,
} from './animation/model/event-queue.js';
export { project25d, sortingOrder, unproject25d, type Space25D } from './foundation/model/space-25d.js';
export { Transform25D, type Facing, type TransformData } from './foundation/model/transform-25d.js';
export { overlaps25d, type Box25D } from './foundation/model/box-25d.js';
export { hitbox25d } from './foundation/model/hitbox-25d.js';
export type { Amounts, AmountsInit } from './currency/model/amounts.js';
export { coinPresets, type CoinPreset } from './currency/model/effect.js';
export type {
  CoinSource,
  ConfirmPurchase,
  GrantOptions,
  Purchase,
  PurchaseRequest,
  PurchaseResult,
  WalletOptions,
} from './currency/model/purchase.js';
export { Wallet } from './currency/model/wallet.js';
export type { CoinEffect } from './formats/coin-effect.js';
