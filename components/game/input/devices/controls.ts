// The one place where the page's keyboard, mouse and gamepads are heard. Input maps are fed first, then elements listen.
import { Listeners } from '../../../core/model/listeners.js';
import { pageState } from '../../../core/model/shared-state.js';
import { deviceOf, type Direction, type InputDevice } from '../model/bindings.js';
import type { InputMap } from '../model/input-map.js';
import { Presses, type ActiveControl } from '../model/presses.js';
import { watchGamepads } from './gamepads.js';
import { watchKeyboardAndMouse, type DeviceReading } from './keyboard-mouse.js';

/** A press, a repeat or a release of a control. */
export interface ControlEvent {
  /** A control's name, or `touch` for a touch control. */
  readonly control: string;
  readonly down: boolean;
  readonly repeat: boolean;
  /** For the arrows, the d-pad and the left stick. */
  readonly direction?: Direction;
  /** The button actions of the listener's map that the control is bound to. A repeat has none. */
  readonly actions: readonly string[];
  readonly source?: KeyboardEvent | PointerEvent;
  /** Whether the key or the click is in a text box. */
  readonly typing: boolean;
  /** Keeps the event from later listeners and from the browser. */
  consume(): void;
}

interface ControlListener {
  readonly hear: (event: ControlEvent) => void;
  readonly map: () => InputMap | undefined;
}

export interface Feeder {
  readonly map: InputMap;
  feed(reading: DeviceReading): void;
}

/** Gets each press before anything else, and returns whether it takes it. A touch is called `touch`. */
type Interceptor = (reading: DeviceReading) => boolean;

class Controls {
  /** Hears that the device or the pad in use has changed. */
  readonly deviceChanges = new Listeners();
  device: InputDevice = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** The ids of the pads by player. Entry 0 is the pad that was used last. */
  readonly padIds: string[] = [];
  /** The newest comes first. */
  listeners: readonly ControlListener[] = [];
  readonly feeders = new Set<Feeder>();
  readonly interceptors = new Set<Interceptor>();

  #users = 0;
  #watching?: AbortController;
  #presses = new Presses();
  #isFeeding = false;
  readonly #maps = new Map<InputMap, { users: number; stop: () => void }>();

  /** Keeps the devices watched until the returned function is called. */
  use(): () => void {
    if (this.#users++ === 0) this.#watch();
    return () => {
      if (--this.#users === 0) this.#watching?.abort();
    };
  }

  /** Lets a map's listeners hear what code and touch controls feed it, until the returned function is called. */
  relay(map: InputMap): () => void {
    if (!map.lastDevice && this.device === 'touch') map.device = 'touch';
    const presses = new Presses();
    const relay = this.#maps.get(map) ?? {
      users: 0,
      stop: map.inputs.add((reading) => {
        if (this.#isFeeding) return;
        const [state, hasChanged] = presses.update(reading);
        if (hasChanged && !this.#intercept(state)) this.#tell(state, false, map);
      }),
    };
    relay.users++;
    this.#maps.set(map, relay);
    return () => {
      if (--relay.users > 0) return;
      relay.stop();
      this.#maps.delete(map);
    };
  }

  /** Whether a control is a map's player's. A key that several players have bound is the first one's. */
  isFor(map: InputMap | undefined, { control, pad }: DeviceReading): boolean {
    if (!map?.player) return true;
    if (pad !== undefined) return pad === map.player - 1;
    const earlier = [...this.feeders].filter((other) => (other.map.player || 1) < map.player);
    if (earlier.length === 0) return true;
    return map.actionsOf(control).length > 0 && earlier.every((other) => other.map.actionsOf(control).length === 0);
  }

  #watch(): void {
    const { signal } = (this.#watching = new AbortController());
    this.#presses = new Presses();
    watchKeyboardAndMouse(
      {
        changed: (reading) => this.#read(reading),
        touched: () => {
          for (const intercept of [...this.interceptors]) intercept({ control: 'touch', value: 1 });
          this.#useDevice('touch');
          for (const map of this.#maps.keys()) if (map.player < 2) map.device = 'touch';
        },
        lost: (which) => {
          for (const { reading } of this.#presses.active) {
            if (which.test(reading.control)) this.#read({ control: reading.control, pad: reading.pad, value: 0 });
          }
        },
      },
      signal,
    );
    watchGamepads(
      {
        changed: (reading, id) => this.#read(reading, id),
        polled: (seconds) => {
          for (const state of this.#presses.repeats(seconds)) if (!state.isIntercepted) this.#tell(state, true);
        },
      },
      signal,
    );
  }

  #read(reading: DeviceReading, padId?: string): void {
    const [state, hasChanged] = this.#presses.update(reading);
    const { source, claim } = reading;
    const isRepeat = source instanceof KeyboardEvent && source.repeat;
    if (padId) this.#usePad(reading.pad! + 1, padId, state.isDown);
    if (state.isDown && hasChanged && !claim) this.#useDevice(deviceOf(reading.control));
    if (hasChanged && !isRepeat) this.#intercept(state);
    if (state.isIntercepted) return source?.preventDefault();
    // Space clicks a button on its keyup.
    if (state.isConsumed && source instanceof KeyboardEvent) source.preventDefault();
    this.#isFeeding = true;
    try {
      for (const feeder of [...this.feeders]) feeder.feed(reading);
    } finally {
      this.#isFeeding = false;
    }
    if ((hasChanged || isRepeat) && !(claim === 'editor' && state.isDown)) this.#tell(state, isRepeat);
  }

  #intercept(state: ActiveControl): boolean {
    if (state.isDown) state.isIntercepted = [...this.interceptors].some((intercept) => intercept(state.reading));
    return Boolean(state.isIntercepted);
  }

  /** @param only The map that was fed by code. Listeners with another map do not hear of that. */
  #tell(state: ActiveControl, repeat: boolean, only?: InputMap): void {
    const reading: DeviceReading = state.reading;
    const { control, source, claim, action } = reading;
    const { isDown: down, direction } = state;
    let isConsumed = false;
    const consume = (): void => {
      isConsumed = state.isConsumed = true;
      source?.preventDefault();
    };
    for (const listener of this.listeners) {
      const map = listener.map();
      const isOwn = only ? map === only : this.isFor(map, reading);
      // The keyboard and the mouse work every player's menus.
      const hears = isOwn || (!only && reading.pad === undefined);
      if (isConsumed || !hears || !this.listeners.includes(listener)) continue;
      const actions = (isOwn && map && !repeat && !claim ? map.actions : [])
        .filter(({ name, type, bindings }) => type === 'button' && (name === action || bindings.includes(control)))
        .map(({ name }) => name);
      try {
        listener.hear({ control, down, repeat, direction, actions, source, typing: claim === 'typing', consume });
      } catch (error) {
        reportError(error);
      }
    }
  }

  #useDevice(device: InputDevice): void {
    if (device === this.device) return;
    this.device = device;
    this.deviceChanges.emit();
  }

  #usePad(player: number, id: string, isPressed: boolean): void {
    const { padIds } = this;
    const last = isPressed || !padIds[0] ? id : padIds[0];
    if (padIds[player] === id && padIds[0] === last) return;
    padIds[player] = id;
    padIds[0] = last;
    this.deviceChanges.emit();
  }
}

export const pageControls = /* @__PURE__ */ pageState('controls@1', () => new Controls());

export interface ControlListening {
  stop(): void;
  /** Puts the listener before all others. */
  raise(): void;
}

/** Hears each press and release at once, whether or not the game advances. The newest listener hears first. */
export function listenToControls(
  hear: (event: ControlEvent) => void,
  map: () => InputMap | undefined = () => undefined,
): ControlListening {
  const controls = pageControls();
  const listener = { hear, map };
  const others = (): ControlListener[] => controls.listeners.filter((other) => other !== listener);
  const current = map();
  const stops = [controls.use(), ...(current ? [controls.relay(current)] : [])];
  controls.listeners = [listener, ...others()];
  return {
    stop() {
      controls.listeners = others();
      for (const stop of stops.splice(0)) stop();
    },
    raise() {
      if (stops.length > 0) controls.listeners = [listener, ...others()];
    },
  };
}
