// What the drags that turn and scale have in common.
import { roundTo } from '../../../../core/model/numbers.js';
import type { Vec2, Vec3 } from '../../../../core/model/vector.js';
import type { Track, Write } from '../handle.js';

/** With Shift or with snapping, angles go in steps of this many degrees, and scales in steps of this size. */
export const STEP = { degrees: 15, scale: 0.25 };

/** Whole degrees, or with `snaps` whole steps. */
export function steppedAngle(degrees: number, snaps: boolean): number {
  return roundTo(snaps ? Math.round(degrees / STEP.degrees) * STEP.degrees : degrees, 0);
}

/** Adds up how far a pointer has gone around a point, past any number of whole turns. */
export class Winding {
  #bearing: number;
  #total = 0;

  constructor(bearing: number) {
    this.#bearing = bearing;
  }

  /** The radians since the start. With no bearing, the pointer counts as where it last was. */
  to(bearing = this.#bearing): number {
    const change = bearing - this.#bearing;
    this.#bearing = bearing;
    return (this.#total += Math.atan2(Math.sin(change), Math.cos(change)));
  }
}

/** A scale times a factor, to three digits. A scale of 0 grows by as much as one of 1 would. */
export function scaleTimes(scale: number, factor: number, snaps = false): number {
  if (factor === 1) return scale;
  const wanted = scale === 0 ? factor - 1 : scale * factor;
  if (snaps) return (Math.round(wanted / STEP.scale) || Math.sign(wanted)) * STEP.scale;
  return roundTo(wanted, 2 - Math.min(0, Math.round(Math.log10(Math.abs(scale) || 1))));
}

/**
 * A drag that doubles a scale when the pointer goes `lever` pixels along `way`, and mirrors it when the pointer goes
 * further than that the other way.
 * @param write Gets the function that gives the new value of each number of the scale.
 */
export function scaleTrack(
  center: Vec3,
  way: Vec2,
  lever: number,
  write: (scaled: (scale: number) => number) => Write[],
): Track {
  return (viewAtPress, from) => {
    const start = viewAtPress.toScreen(center);
    return (view, point, { locks, snapping }) => {
      // The view may have panned since the press.
      const now = view.toScreen(center);
      const [x, y] = [point.x - now.x - (from.x - start.x), point.y - now.y - (from.y - start.y)];
      const travel = (x * way.x + y * way.y) / Math.hypot(way.x, way.y);
      const factor = Math.abs(travel) >= 0.5 ? 1 + travel / lever : 1;
      return write((scale) => scaleTimes(scale, factor, Boolean(locks || snapping)));
    };
  };
}
