import { deepActiveElement } from '../../../core/dom.js';
import { lengthOf, type ControlValue, type InputMap } from '../model/input-map.js';
import { claimOfFocus, claimOfPointer } from './claims.js';
import { pageControls } from './controls.js';
import type { DeviceReading } from './keyboard-mouse.js';

/** Cancels an event after all other listeners have had it. Phaser ignores a key that is already cancelled. */
function preventLast(event: Event): void {
  addEventListener(event.type, (heard) => heard === event && event.preventDefault(), { once: true });
}

/** Whether a key is part of a browser's shortcut, such as Ctrl+R. A modifier that the game has bound makes none. */
function isShortcut(event: KeyboardEvent, map: InputMap): boolean {
  const modifiers = { Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey };
  return Object.entries(modifiers).some(
    ([name, isDown]) => isDown && [`${name}Left`, `${name}Right`].every((code) => map.actionsOf(code).length === 0),
  );
}

/** Feeds a map from the keyboard, the mouse and the gamepads. The returned function stops, and releases everything. */
export function feedMap(map: InputMap): () => void {
  const controls = pageControls();
  /** For each control that is not at rest, its value on each pad. The keyboard counts as pad -1. */
  const active = new Map<string, Map<number, ControlValue>>();
  /** The keys that were pressed for the game, which the browser must not act on. */
  const taken = new Set<string>();

  const set = (control: string, pad: number, value: ControlValue): void => {
    const values = active.get(control) ?? new Map<number, ControlValue>();
    if (lengthOf(value)) active.set(control, values.set(pad, value));
    else if (!values.delete(pad)) return;
    map.set(
      control,
      [...values.values()].reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a), 0),
    );
  };

  const feed = (reading: DeviceReading): void => {
    const { control, value, pad = -1, source, claim } = reading;
    const key = source instanceof KeyboardEvent ? source : undefined;
    if (key && taken.has(control)) preventLast(key);
    if (!lengthOf(value)) {
      taken.delete(control);
      return set(control, pad, 0);
    }
    if (claim || key?.repeat || !controls.isFor(map, reading) || (key && isShortcut(key, map))) return;
    if (key && !map.blocked && map.actionsOf(control).length > 0) {
      taken.add(control);
      preventLast(key);
    }
    set(control, pad, value);
  };

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const keepMouseButton = (event: MouseEvent): void => {
    const control = event.type === 'contextmenu' ? 'mouse:right' : event.button === 1 ? 'mouse:middle' : '';
    if (!map.blocked && map.actionsOf(control).length > 0 && !claimOfPointer(event)) event.preventDefault();
  };
  // The right button would open the browser's menu, and the middle one would start to scroll.
  addEventListener('contextmenu', keepMouseButton, options);
  addEventListener('mousedown', keepMouseButton, options);
  // Phaser cancels `mousedown`, so a click on its canvas would leave the keys with an editor or a text box.
  const takeFocusBack = (event: Event): void => {
    const focused = deepActiveElement();
    const isOnGame = event.composedPath()[0] instanceof HTMLCanvasElement && !claimOfPointer(event);
    if (isOnGame && claimOfFocus(focused)) (focused as HTMLElement).blur();
  };
  addEventListener('pointerdown', takeFocusBack, options);

  const feeder = { map, feed };
  controls.feeders.add(feeder);
  const stops = [controls.use(), controls.relay(map)];
  return () => {
    listening.abort();
    controls.feeders.delete(feeder);
    for (const control of active.keys()) map.set(control, 0);
    for (const stop of stops) stop();
  };
}
