import type { AnimatorData } from '../../../formats/animator.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import type { AnimatorEvent } from '../../../game/animator/model/animation-event.js';
import { Animator } from '../../../game/animator/model/animator.js';
import { FACING_VECTORS } from '../../../game/animator/model/facing.js';

/** The animator that a preview shows: its source, which may be a running game's, or a private copy with the same data. */
export class ShownAnimator {
  readonly #source: Animator;
  readonly #moved: () => void;
  readonly #fired: (event: AnimatorEvent) => void;
  #copy?: Animator;
  #isAdvancing = false;

  /** The listeners hear only of the animator on show. */
  constructor(source: Animator, moved: () => void, fired: (event: AnimatorEvent) => void) {
    this.#source = source;
    this.#moved = moved;
    this.#fired = fired;
  }

  get animator(): Animator {
    return this.#copy ?? this.#source;
  }

  get isSource(): boolean {
    return !this.#copy;
  }

  /** A new copy is in no state, and faces as the source does. */
  set isSource(isSource: boolean) {
    const { data, sheet, direction, step } = this.#source;
    step.seconds = 0;
    this.#copy = isSource ? undefined : new Animator(data, { sheet });
    this.#copy?.face(FACING_VECTORS[direction]);
    this.#copy?.subscribe(this.#moved);
    this.#copy?.on('*', this.#fired);
  }

  /** Whether something other than the preview has let time pass in the source. An animator remembers its last step. */
  get isRunByGame(): boolean {
    return !this.#isAdvancing && this.#source.step.seconds > 0;
  }

  /** Listens to the source. Returns the function that stops. */
  connect(): () => void {
    const source = this.#source;
    const onMove = (): void => {
      if (!this.#copy) this.#moved();
      else if (this.#copy.data !== source.data || this.#copy.sheet !== source.sheet)
        this.#copy.setData(source.data, { sheet: source.sheet });
    };
    const stops = [source.subscribe(onMove), source.on('*', (event) => this.#copy ?? this.#fired(event))];
    return () => stops.forEach((stop) => stop());
  }

  setData(data: AnimatorData, sheet: SpriteSheet | null): void {
    this.#copy?.setData(data, { sheet });
    this.#source.setData(data, { sheet });
  }

  /** Lets time pass, and takes no transition. With `holdsAtEnd` it stops at the end of the lap. */
  advanceInState(seconds: number, holdsAtEnd: boolean): void {
    const { animator } = this;
    this.#isAdvancing = true;
    Object.assign(animator.step, { staysInState: true, holdsAtEnd });
    try {
      animator.advance(seconds);
    } finally {
      this.#isAdvancing = false;
      Object.assign(animator.step, { staysInState: false, holdsAtEnd: false, seconds: 0 });
    }
  }
}
