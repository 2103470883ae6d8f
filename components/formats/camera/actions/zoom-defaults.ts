export const ZOOM_DEFAULTS = { factor: 1.1, min: 0.1, max: 10, anchor: 'pointer', amount: 1 };
