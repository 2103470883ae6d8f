export type {
  AnimationPayload,
  AnimatorData,
  AnimatorEventData,
  AnimatorMotionData,
  AnimatorStateData,
} from '../../formats/animator.js';
export {
  readSpriteSheet,
  type SpriteClip,
  type SpriteFrame,
  type SpriteSheet,
  type SpriteSlice,
} from '../../stage/model/sprite-sheet.js';
export { particlesAt, type EffectParticle } from '../../stage/model/particles.js';
export type { AnimatorEvent, AnimatorEventOf } from './animation-event.js';
export { Animator, type AnimatorOptions } from './animator.js';
export { AnimationEventQueue, type AnimationEventQueueOptions, type NetworkRole } from './event-queue.js';
