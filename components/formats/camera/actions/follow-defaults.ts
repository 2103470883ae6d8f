export const FOLLOW_DEFAULTS = {
  target: 'player',
  deadZone: { x: 0, y: 0 },
  offset: { x: 0, y: 0 },
  lookAhead: { x: 0, y: 0 },
  ground: false,
  halfLife: 0.15,
};
