import { clamp } from '../../../core/model/numbers.js';
import { EPSILON } from '../../../game/animator/model/motion.js';

const MAX_ZOOM = 1024;

/** The stretch of a lap that the ruler shows. It never changes: each method gives a new one, or itself. */
export class TimeWindow {
  readonly start: number;
  readonly length: number;

  constructor(start = 0, length = 1) {
    this.length = clamp(length, 1 / MAX_ZOOM, 1);
    this.start = clamp(start, 0, 1 - this.length);
  }

  get end(): number {
    return this.start + this.length;
  }

  get isZoomed(): boolean {
    return this.length < 1;
  }

  /** How far across the ruler a progress lies: 0 is its left end, and 1 its right. */
  across(progress: number): number {
    return (progress - this.start) / this.length;
  }

  progressAt(across: number): number {
    return this.start + across * this.length;
  }

  shows(progress: number): boolean {
    return progress >= this.start - EPSILON && progress <= this.end + EPSILON;
  }

  /** What is at the progress `about` stays where it is. */
  zoomed(factor: number, about: number): TimeWindow {
    const { length } = new TimeWindow(0, this.length / factor);
    return new TimeWindow(about - this.across(about) * length, length);
  }

  from(start: number): TimeWindow {
    return new TimeWindow(start, this.length);
  }

  /** Scrolls no further than it takes to show a progress, or with `byPages` on to the page that starts there. */
  revealing(progress: number, byPages = false): TimeWindow {
    if (this.shows(progress)) return this;
    const isAhead = progress > this.start;
    return this.from(isAhead === byPages ? progress : progress - this.length);
  }
}
