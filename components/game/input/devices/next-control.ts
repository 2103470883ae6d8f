import { consume } from '../../../core/dom.js';
import { deviceOf, isStick } from '../model/bindings.js';
import type { InputMap } from '../model/input-map.js';
import { pageControls } from './controls.js';
import type { DeviceReading } from './keyboard-mouse.js';

export interface NextControlOptions {
  /** Waits for a control of this device alone. The mouse is part of the keyboard. */
  readonly device?: 'keyboard' | 'gamepad';
  /** Which controls count. By default, all but the sticks. */
  readonly accepts?: (control: string) => boolean;
  /** If this map has a player, other players' pads are left alone. */
  readonly inputMap?: InputMap;
  readonly signal?: AbortSignal;
}

const PATIENCE = 5000;

/** Keeps the click that follows a press of the mouse from whatever is under the pointer. */
function swallowClick(): void {
  const swallowing = new AbortController();
  const options = { capture: true, signal: swallowing.signal };
  for (const type of ['click', 'auxclick', 'contextmenu']) addEventListener(type, consume, options);
  // A click comes in the same task as its release.
  addEventListener('pointerup', () => setTimeout(() => swallowing.abort()), options);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => swallowing.abort(), options);
}

/**
 * Resolves to the next control that is pressed. Nothing else hears a press meanwhile. Escape, a touch, five seconds,
 * a lost window and the signal give undefined.
 */
export function nextControl(options: NextControlOptions = {}): Promise<string | undefined> {
  const { device, accepts = (control) => !isStick(control), inputMap, signal } = options;
  if (signal?.aborted) return Promise.resolve(undefined);
  const controls = pageControls();
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const release = controls.use();
    const finish = (control?: string): void => {
      controls.interceptors.delete(intercept);
      waiting.abort();
      clearTimeout(timer);
      release();
      resolve(control);
    };
    const intercept = (reading: DeviceReading): boolean => {
      const { control, source, pad } = reading;
      if (pad !== undefined && !controls.isFor(inputMap, reading)) return false;
      if (source) consume(source);
      if (source instanceof PointerEvent) swallowClick();
      if (control === 'Escape' || control === 'touch') finish();
      else if ((!device || deviceOf(control) === device) && accepts(control)) finish(control);
      return true;
    };
    const timer = setTimeout(() => finish(), PATIENCE);
    controls.interceptors.add(intercept);
    addEventListener('blur', () => finish(), { signal: waiting.signal });
    signal?.addEventListener('abort', () => finish(), { signal: waiting.signal });
  });
}
