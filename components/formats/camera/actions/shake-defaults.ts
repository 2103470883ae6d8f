export const SHAKE_DEFAULTS = { amplitude: 20, frequency: 12, duration: 0.5, seed: 0, ignoreArea: false };
