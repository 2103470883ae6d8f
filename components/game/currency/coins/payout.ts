import type { Vec2 } from '../../../core/model/vector.js';
import type { CounterView } from '../counter/counter-view.js';

/** How long a payout waits for the code that draws its coins, in milliseconds. */
const LAUNCH_TIMEOUT = 2000;

/**
 * An amount that is in the wallet and not yet on display. Coins land it bit by bit; whatever becomes of them, its
 * own timer, or the page being hidden, lands the rest.
 */
export class Payout {
  /** Is called once nothing remains. */
  removeCoins?: () => void;
  #changed?: () => void;
  #timer?: number;

  /**
   * @param counter Any that takes its coins, until they are launched at the nearest.
   * @param spent Whether it is a cost on its way from the counter to `source`, which holds no number back.
   */
  constructor(
    public counter: CounterView,
    readonly source: Vec2,
    public remaining: bigint,
    readonly spent: boolean,
    changed: () => void,
  ) {
    this.#changed = changed;
    this.settleIn(LAUNCH_TIMEOUT);
    document.addEventListener('visibilitychange', this.settle);
  }

  settleIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.settle, milliseconds);
  }

  /** Call it after taking from `remaining`. */
  update(): void {
    const changed = this.#changed;
    if (!this.remaining) this.#changed = undefined;
    // Before the coins are removed, so that a fault in drawing cannot hold the number back.
    changed?.();
    if (this.remaining) return;
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.settle);
    this.removeCoins?.();
  }

  readonly settle = (): void => {
    this.remaining = 0n;
    this.update();
  };
}
