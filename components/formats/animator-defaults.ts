// What the schema and the runtime both need to know. It imports nothing, so a game carries no schema for it.

/** The particles of an `effect` payload, where it leaves a field out. */
export const BURST = {
  color: '#ffd75e',
  count: 12,
  size: 2,
  speed: 80,
  angle: 0,
  spread: 360,
  gravity: 0,
  duration: 0.35,
} as const;

export const MAX_PARTICLES = 500;

/** The ways that a character can face, clockwise from the right, with y down. */
export const FACINGS = ['right', 'down-right', 'down', 'down-left', 'left', 'up-left', 'up', 'up-right'] as const;

export type Facing = (typeof FACINGS)[number];

/** How a condition can compare a parameter with a value. */
export const COMPARISONS = ['>', '>=', '<', '<=', '==', '!='] as const;

/** The seconds for which a trigger stays set, where its parameter gives no `buffer`. */
export const TRIGGER_BUFFER = 0.15;

/** As a transition's `from`, any state other than its `to`. */
export const ANY_STATE = '*';
