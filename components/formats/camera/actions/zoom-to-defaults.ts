export const ZOOM_TO_DEFAULTS = { zoom: 1 };
