export const MOVE_DEFAULTS = { multiplier: 1, reversed: false, axes: 'xy', amount: { x: 0, y: 0 } };
