/** One wheel event, in the same units whichever device or browser sent it. Down and right are positive. */
export interface WheelTurn {
  /** In pixels. */
  readonly x: number;
  readonly y: number;
  /** `y` in the notches of a mouse wheel. */
  readonly notches: number;
  /** Set if the event is a pinch on a trackpad: the factor by which the fingers have spread. */
  readonly pinchScale: number | undefined;
}

/** By `WheelEvent.deltaMode`, whose units are pixels, lines and pages. */
const PIXELS_PER_UNIT = [1, 33, 400];
const UNITS_PER_NOTCH = [100, 3, 1];

/** A trackpad's pinch is a wheel with Ctrl whose delta is -100 ln(scale). A real wheel with Ctrl has larger deltas. */
const MAX_PINCH_DELTA = 50;

export function readWheel({ deltaMode, deltaX, deltaY, ctrlKey }: WheelEvent): WheelTurn {
  const pixels = PIXELS_PER_UNIT[deltaMode] ?? 1;
  const isPinch = ctrlKey && deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(deltaY) < MAX_PINCH_DELTA;
  return {
    x: deltaX * pixels,
    y: deltaY * pixels,
    notches: deltaY / (UNITS_PER_NOTCH[deltaMode] ?? 1),
    pinchScale: isPinch ? Math.exp(-deltaY / 100) : undefined,
  };
}
