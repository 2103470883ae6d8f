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
} from '../../stage/model/sprite-sheet.js';
export type { AnimatorEvent } from './animation-event.js';
export { Animator, type AnimatorOptions } from './animator.js';
export { AnimationEventQueue, type AnimationEventQueueOptions, type NetworkRole } from './event-queue.js';
