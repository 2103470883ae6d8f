import { clamp } from '../../../core/model/numbers.js';
import { EPSILON } from './motion.js';
import type { StateVisit } from './state-visit.js';
import type { Step } from './step.js';

/** The state that a transition with a `fade` has left. */
export interface FadingState {
  readonly state: string;
  /** It plays on while it fades. */
  readonly progress: number;
  /** Falls from 1 to 0. */
  readonly weight: number;
}

/** Keeps the time of a state that fades out. Its times count up to the end of the running step. */
export class Fade {
  readonly #visit: StateVisit;
  readonly #duration: number;
  readonly #step: Step;
  #elapsed: number;
  /** The elapsed seconds, each multiplied by the animator's speed at the time. */
  #played: number;
  #speed: number;

  constructor(visit: StateVisit, duration: number, step: Step, speed: number) {
    this.#visit = visit;
    this.#duration = duration;
    this.#step = step;
    this.#speed = speed;
    this.#elapsed = step.left;
    this.#played = step.left * speed;
  }

  get isOver(): boolean {
    return this.#elapsed - this.#step.left >= this.#duration - EPSILON;
  }

  get current(): FadingState | null {
    if (this.isOver) return null;
    const { state, mix, progress } = this.#visit;
    const { left } = this.#step;
    const laps = progress + (((this.#played - left * this.#speed) * state.speed) / mix.duration || 0);
    return {
      state: state.name,
      progress: state.loop ? laps - Math.floor(laps) || 0 : clamp(laps, 0, 1),
      weight: Math.min(1 - (this.#elapsed - left) / this.#duration, 1),
    };
  }

  beginStep(): void {
    this.#elapsed += this.#step.seconds;
    this.#played += this.#step.seconds * this.#speed;
  }

  setSpeed(speed: number): void {
    this.#played += this.#step.left * (speed - this.#speed);
    this.#speed = speed;
  }
}
