import type { Vec2 } from '../foundation/model/vector.js';

/** How long a payout waits for pixi, and then for its coins, in milliseconds. */
const PATIENCE = 2000;

/**
 * An amount that is in the wallet and not yet on display. Coins land it bit by bit; whatever becomes of them, its
 * own timer, or the page being hidden, lands the rest.
 */
export class Payout {
  readonly currency: string;
  readonly from: Vec2;
  /** What the coins fly to. */
  readonly icon: Element;
  readonly #landed: () => void;
  #remaining: number;
  #timer: number;
  #removeCoins?: () => void;

  constructor(currency: string, amount: number, from: Vec2, icon: Element, landed: () => void) {
    this.currency = currency;
    this.from = from;
    this.icon = icon;
    this.#landed = landed;
    this.#remaining = amount;
    this.#timer = setTimeout(this.settle, PATIENCE);
    document.addEventListener('visibilitychange', this.settle);
  }

  get remaining(): number {
    return this.#remaining;
  }

  /** The coins are in the air. `removeCoins` is called when nothing remains. */
  launched(removeCoins: () => void): void {
    this.#removeCoins = removeCoins;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.settle, PATIENCE);
  }

  land(amount: number): void {
    if (this.#remaining === 0) return;
    this.#remaining -= amount;
    // Before the coins are removed, so that a fault in drawing cannot hold the number back.
    this.#landed();
    if (this.#remaining > 0) return;
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.settle);
    this.#removeCoins?.();
  }

  readonly settle = (): void => this.land(this.#remaining);
}
