export type { AnimatorParameterData, AnimatorTransitionData } from '../formats/animator.js';
export type { AnimatorHitbox } from '../game/animator/model/open-ranges.js';
