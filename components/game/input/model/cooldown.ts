import { Listeners } from '../../../core/model/listeners.js';

export interface CooldownOptions {
  /** The seconds that one charge takes to return. */
  readonly duration: number;
  /** How many uses can be stored. The default is 1. */
  readonly charges?: number;
}

/** Steps that add up to the duration on paper may fall short of it by rounding. */
const ROUNDING = 1e-9;

/** The charges of an ability, which return one after another as the game advances it. */
export class Cooldown {
  readonly duration: number;
  readonly maxCharges: number;
  #charges: number;
  #remaining = 0;
  readonly #listeners = new Listeners();

  constructor({ duration, charges = 1 }: CooldownOptions) {
    if (!Number.isFinite(duration) || duration < 0) throw new RangeError('"duration" must be 0 or more seconds.');
    if (!Number.isInteger(charges) || charges < 1) throw new RangeError('"charges" must be a whole number above 0.');
    this.duration = duration;
    this.maxCharges = this.#charges = charges;
  }

  /** The uses that are ready. */
  get charges(): number {
    return this.#charges;
  }

  /** The seconds until the next charge returns, or 0 when all are ready. */
  get remaining(): number {
    return this.#remaining;
  }

  /** Spends a charge, and returns whether there was one. */
  use(): boolean {
    if (this.#charges === 0) return false;
    if (this.duration === 0) return true;
    if (this.#charges-- === this.maxCharges) this.#remaining = this.duration;
    this.#listeners.emit();
    return true;
  }

  advance(seconds: number): void {
    if (this.#charges === this.maxCharges || !(seconds > 0)) return;
    const left = this.#remaining - seconds;
    const returned = left > ROUNDING ? 0 : Math.floor((ROUNDING - left) / this.duration) + 1;
    this.#charges = Math.min(this.#charges + returned, this.maxCharges);
    this.#remaining = this.#charges === this.maxCharges ? 0 : Math.min(left + returned * this.duration, this.duration);
    this.#listeners.emit();
  }

  /** Calls back when `charges` or `remaining` change. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }
}
