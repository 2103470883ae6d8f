/** The longest time between the taps of a double tap, in milliseconds. */
const DOUBLE_TAP_TIME = 400;

/**
 * Finds double taps on a slot, since not every browser sends `dblclick` for a finger. A mouse's double click is left to
 * the browser, because the user can set its speed.
 */
export class DoubleTaps {
  #last?: { slot: number; time: number; isMouse: boolean };

  /** The slot that a `dblclick` is for. There is none if a finger caused it. */
  get clickedSlot(): number | undefined {
    return this.#last?.isMouse ? this.#last.slot : undefined;
  }

  /** Returns whether this tap completes a double tap. */
  add({ pointerType, timeStamp: time }: PointerEvent, slot: number): boolean {
    const isMouse = pointerType === 'mouse';
    const isDouble = !isMouse && this.#last?.slot === slot && time - this.#last.time < DOUBLE_TAP_TIME;
    this.#last = isDouble ? undefined : { slot, time, isMouse };
    return isDouble;
  }

  forget(): void {
    this.#last = undefined;
  }
}
