import type { Vec2 } from '../../../core/model/vector.js';

/** One action's input as it is now, and as the game's current step sees it. */
export class ActionState {
  /** The touch controls that feed it. */
  readonly touches = new Set<object>();
  isDown = false;
  now: Vec2 = { x: 0, y: 0 };

  held = false;
  pressed = false;
  released = false;
  vector = this.now;
  /** The seconds of steps since a press that `consume` has not taken. */
  age = Infinity;

  #hasPress = false;
  #hasRelease = false;
  /** Whether the last step began with the action held. Such a press is owed its release. */
  #wasHeld = false;

  set(now: Vec2): void {
    const isDown = now.x !== 0 || now.y !== 0;
    this.#hasPress ||= isDown && !this.isDown;
    this.#hasRelease ||= this.isDown && !isDown;
    this.isDown = isDown;
    this.now = now;
  }

  step(seconds: number): void {
    this.held = this.#wasHeld = this.isDown;
    this.pressed = this.#hasPress;
    this.released = this.#hasRelease;
    this.vector = this.now;
    if (this.pressed) this.age = 0;
    else if (this.age < Infinity) this.age += seconds;
    this.#hasPress = this.#hasRelease = false;
  }

  /** Reads as released at once, and drops a press that no step has seen, such as the one that opened a menu. */
  interrupt(): void {
    this.isDown = this.held = this.pressed = this.#hasPress = false;
    this.#hasRelease = this.#wasHeld;
    this.vector = this.now = { x: 0, y: 0 };
    this.age = Infinity;
  }
}
