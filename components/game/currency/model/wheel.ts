/** A wheel covers all but 1/e of its way in this many seconds. */
const EASE_TIME = 0.06;
/** Nearer than this, in digits, it snaps. */
const REST = 0.015;

const wrap = (position: number): number => ((position % 10) + 10) % 10;

/** One digit of an odometer. It chases its digit, so a number that changes every frame still rolls smoothly. */
export class Wheel {
  #digit: number;
  /** The digits still to roll: more than 0 upwards, less than 0 downwards. */
  #way = 0;

  constructor(digit: number) {
    this.#digit = digit;
  }

  /** From 0 up to 10, where 9.5 is halfway from 9 to 0. */
  get position(): number {
    return wrap(this.#digit - this.#way);
  }

  get rolling(): boolean {
    return this.#way !== 0;
  }

  /** Heads for a digit, in the direction in which the whole number moved, by less than one turn. */
  turnTo(digit: number, up: boolean): void {
    if (digit === this.#digit) return;
    this.#way = up ? wrap(digit - this.position) : -wrap(this.position - digit);
    this.#digit = digit;
  }

  advance(seconds: number): void {
    this.#way *= Math.exp(-seconds / EASE_TIME);
    if (Math.abs(this.#way) < REST) this.#way = 0;
  }
}
