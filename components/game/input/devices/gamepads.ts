import { FrameTask } from '../../../core/frame-clock.js';
import { PAD_BUTTONS } from '../../../formats/input-map-defaults.js';
import type { ControlReading } from '../model/presses.js';

const STICKS = ['pad:leftStick', 'pad:rightStick'];

export interface PadWatcher {
  /** A control has a new value. `id` is the pad's description of itself. */
  changed(reading: ControlReading, id: string): void;
  /** Follows the changes of each poll. */
  polled(seconds: number): void;
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()].map((pad) => (pad?.connected === false ? null : pad));
  } catch {
    // A frame without the `gamepad` permission throws, and an insecure page may lack the function.
    return [];
  }
}

/** The buttons in the standard order, then both axes of each stick. */
function valuesOf(pad: Gamepad | null | undefined): number[] {
  const buttons = PAD_BUTTONS.map((_, index) => pad?.buttons[index]?.value || +(pad?.buttons[index]?.pressed ?? 0));
  // Without the standard mapping the later axes are often triggers, which rest at -1.
  const axes = [0, 1, 2, 3].map((index) => ((index < 2 || pad?.mapping === 'standard') && pad?.axes[index]) || 0);
  return [...buttons, ...axes];
}

/** Polls the gamepads on each frame while one is connected, until the signal aborts. */
export function watchGamepads(watcher: PadWatcher, signal: AbortSignal): void {
  // What is down already was meant for whatever was listening before.
  const last = connectedPads().map(valuesOf);

  const poll = new FrameTask((seconds) => {
    const pads = connectedPads();
    for (let pad = 0; pad < Math.max(pads.length, last.length); pad++) {
      const before = last[pad] ?? valuesOf(null);
      const now = (last[pad] = valuesOf(pads[pad]));
      const id = pads[pad]?.id ?? '';
      PAD_BUTTONS.forEach((name, index) => {
        if (now[index] !== before[index]) watcher.changed({ control: `pad:${name}`, value: now[index]!, pad }, id);
      });
      STICKS.forEach((control, stick) => {
        const index = PAD_BUTTONS.length + 2 * stick;
        const [x, y] = [now[index]!, now[index + 1]!];
        if (x !== before[index] || y !== before[index + 1]) watcher.changed({ control, value: { x, y }, pad }, id);
      });
    }
    watcher.polled(seconds);
    return !signal.aborted && pads.some(Boolean);
  });

  addEventListener('gamepadconnected', () => poll.request(), { signal });
  signal.addEventListener('abort', () => poll.cancel());
  if (connectedPads().some(Boolean)) poll.request();
}
