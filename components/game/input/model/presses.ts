import type { Direction } from './bindings.js';
import { lengthOf, type ControlValue } from './input-map.js';

/** A new value of one control. */
export interface ControlReading {
  readonly control: string;
  readonly value: ControlValue;
  /** The index of the gamepad. */
  readonly pad?: number;
  /** The action of a touch control. */
  readonly action?: string;
}

/** A control that is not at rest. */
export interface ActiveControl {
  reading: ControlReading;
  isDown: boolean;
  direction?: Direction;
  /** The seconds until a held direction of a pad repeats. */
  untilRepeat: number;
  /** Whether the press was used up, so that the rest of it must do nothing either. */
  isConsumed?: boolean;
  isIntercepted?: boolean;
}

const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.09;

/** A stick is released nearer the centre than it is pressed, so that a trembling thumb gives one press. */
const STICK_RELEASE = 0.35;

function directionOf({ control, value }: ControlReading, before?: Direction): Direction | undefined {
  if (typeof value !== 'object') {
    return /^(?:Arrow|pad:)(up|down|left|right)$/i.exec(control)?.[1]!.toLowerCase() as Direction | undefined;
  }
  if (control !== 'pad:leftStick') return undefined;
  // The axis in use is favoured, so that a diagonal does not flicker between two directions.
  const bias = !before ? 1 : before === 'left' || before === 'right' ? 1.4 : 1 / 1.4;
  if (Math.abs(value.x) * bias > Math.abs(value.y)) return value.x > 0 ? 'right' : 'left';
  return value.y > 0 ? 'down' : 'up';
}

/** Turns the values of controls into presses, releases and repeats. */
export class Presses {
  readonly #active = new Map<string, ActiveControl>();

  get active(): ActiveControl[] {
    return [...this.#active.values()];
  }

  /** Returns the control's state, and whether it was just pressed or released. A stick that turns is pressed anew. */
  update(reading: ControlReading): [ActiveControl, boolean] {
    const key = [reading.control, reading.pad, reading.action].join();
    const state = this.#active.get(key) ?? { reading, isDown: false, untilRepeat: 0 };
    const length = lengthOf(reading.value);
    const isDown = length > (state.isDown && typeof reading.value === 'object' ? STICK_RELEASE : 0.5);
    const direction = isDown ? directionOf(reading, state.isDown ? state.direction : undefined) : state.direction;
    const hasChanged = isDown !== state.isDown || direction !== state.direction;
    if (isDown && !state.isDown) state.isConsumed = state.isIntercepted = false;
    if (hasChanged) state.untilRepeat = REPEAT_DELAY;
    if (length) this.#active.set(key, state);
    else this.#active.delete(key);
    return [Object.assign(state, { reading, isDown, direction }), hasChanged];
  }

  /** Lets time pass, and returns the pads' directions that repeat now. The keyboard repeats by itself. */
  repeats(seconds: number): ActiveControl[] {
    return this.active.filter((state) => {
      if (!state.isDown || !state.direction || state.reading.pad === undefined) return false;
      // One long frame must not turn a tap into two moves.
      state.untilRepeat -= Math.min(seconds, 0.1);
      if (state.untilRepeat > 0) return false;
      state.untilRepeat = REPEAT_INTERVAL;
      return true;
    });
  }
}
