export const INERTIA_DEFAULTS = { halfLife: 0.15, multiplier: 1, axes: 'xy', reversed: false };
