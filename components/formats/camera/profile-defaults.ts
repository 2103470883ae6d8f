// The defaults and limits that the schemas and the rig share. A game imports these, and no schema.

export const UNIT_DEFAULTS = { enabled: true, order: 0 };

/** The fields that the rig reads on every action. An action's own defaults come first. */
export const ACTION_DEFAULTS = { duration: 0, easing: 'linear', delay: 0, resumeDelay: 0 };

const BUTTON = { button: 'left' };
const PRESS = { phase: 'end', afterDrag: false };
const SPEED = { speed: 600 };

/** Every input that is a stream has these, a user's too. */
export const STREAM_DEFAULTS = { minDelta: 0 };

export const INPUT_DEFAULTS = {
  drag: { ...STREAM_DEFAULTS, ...BUTTON },
  wheel: STREAM_DEFAULTS,
  pinch: STREAM_DEFAULTS,
  click: { ...BUTTON, ...PRESS },
  touch: PRESS,
  call: { name: '' },
  keys: {
    ...SPEED,
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
  },
  edge: { ...SPEED, margin: 32 },
  doubleClick: BUTTON,
  release: BUTTON,
  action: { name: '', ...SPEED },
};

export const FILTER_DEFAULTS = { step: { size: 1 }, limit: { max: 100 } };

const WALLS = { contain: 'view', edge: 'slide' };

export const AREA_DEFAULTS = {
  rect: { center: { x: 0, y: 0 }, size: { x: 2000, y: 1000 }, ...WALLS },
  circle: { center: { x: 0, y: 0 }, radius: 800, ...WALLS },
  polygon: WALLS,
  rooms: { target: 'player', duration: 0.6, rooms: [], ...WALLS },
};

export const ROOM_DEFAULTS = { name: '', center: { x: 0, y: 0 }, size: { x: 640, y: 360 } };

/** The longest delay or half-life, in seconds. */
export const MAX_DELAY = 10;

// The time that an input takes grows with the square of each of these.
export const MAX_UNITS = 250;
export const MAX_POINTS = 100;

/** A target that is outside its room is looked for in all the others. */
export const MAX_ROOMS = 10_000;
