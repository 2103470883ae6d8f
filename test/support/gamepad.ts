// No browser protocol can emulate a gamepad, so these stand in for `navigator.getGamepads`.
import { realFrame } from './user.js';

/** The indices of the Gamepad specification's standard mapping. They are written out, so that they check the kit's. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  leftStickPress: 10,
  rightStickPress: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export const PAD_BUTTON_NAMES = Object.keys(BUTTONS);

/** In the form that Chromium gives them. */
export const PAD_IDS = {
  xbox: 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
  playstation: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)',
  switch: 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)',
};

const slots = [null, null, null, null];

/** The kit's poll may come after ours in a frame, so one frame is not enough. */
async function polled() {
  await realFrame();
  await realFrame();
}

function announce(type, gamepad) {
  dispatchEvent(Object.assign(new Event(type), { gamepad }));
  return polled();
}

async function unplug(state) {
  if (slots[state.index] !== state) return;
  slots[state.index] = null;
  await announce('gamepaddisconnected', { ...state, connected: false });
}

/** Connects a pad at the first free index. Each of its methods resolves once the kit has polled. */
export async function plugPad({ id = PAD_IDS.xbox, mapping = 'standard', buttons = 17, axes = [0, 0, 0, 0] } = {}) {
  // Like Chromium, it gives a new snapshot on each call.
  navigator.getGamepads = () => structuredClone(slots);
  const button = (value) => ({ value, pressed: value > 0.1, touched: value > 0 });
  const index = slots.indexOf(null);
  const state = {
    id,
    index,
    mapping,
    connected: true,
    axes,
    buttons: Array.from({ length: buttons }, () => button(0)),
  };
  slots[index] = state;
  await announce('gamepadconnected', state);
  const pad = {
    index,
    press(name, value = 1) {
      if (!(name in BUTTONS)) throw new Error(`A pad has no button "${name}".`);
      state.buttons[BUTTONS[name]] = button(value);
      return polled();
    },
    release: (name) => pad.press(name, 0),
    async tap(...names) {
      for (const name of names) {
        await pad.press(name);
        await pad.release(name);
      }
    },
    tilt(stick, x, y) {
      state.axes.splice(stick === 'leftStick' ? 0 : 2, 2, x, y);
      return polled();
    },
    unplug: () => unplug(state),
  };
  return pad;
}

/** For `afterEach`. */
export async function unplugPads() {
  await Promise.all(slots.filter(Boolean).map(unplug));
  delete navigator.getGamepads;
}
