import type { AnimatorStateData } from '../../../formats/animator.js';
import type { Animator } from '../../../game/animator/model/animator.js';
import { mixOf } from '../../../game/animator/model/blend.js';
import { layoutMotion, type LayoutMotion } from './placement.js';

/** The motion on show. It keeps its identity through an edit of the events, so that what was drawn from it can stay. */
export class LayoutMotions {
  #inputs: readonly unknown[] = [];
  #motion?: LayoutMotion;

  of(state: AnimatorStateData, { sheet, direction, parameters }: Animator): LayoutMotion {
    // A motion that cannot play takes its length from the events.
    const inputs = [sheet, state.motion, state.loop, state.motion?.type === 'directional' && direction, state];
    const count = this.#motion?.problem ? inputs.length : inputs.length - 1;
    const isSame = inputs.slice(0, count).every((input, index) => input === this.#inputs[index]);
    const motion: LayoutMotion = (isSame && this.#motion) || layoutMotion(state, sheet, direction);
    const shown = motion.blend && mixOf(motion, parameters).shown;
    this.#inputs = inputs;
    return (this.#motion = shown === motion.shown ? motion : { ...motion, shown });
  }
}
