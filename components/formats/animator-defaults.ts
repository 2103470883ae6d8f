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
