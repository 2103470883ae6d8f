import { roundTo } from '../../../core/model/numbers.js';
import { EPSILON, type ResolvedMotion } from '../../../game/animator/model/motion.js';
import { roundStep } from '../../viewport/model/grid.js';
import { TimeWindow } from './time-window.js';

export type RulerUnit = 'frames' | 'seconds' | 'progress';

export interface Tick {
  readonly progress: number;
  /** In the ruler's unit. */
  readonly value: number;
}

/** The least room for a label, in pixels. */
const FRAME_GAP = 22;
const TIME_GAP = 48;

/** The labels of a motion that is shorter or longer than these would all read the same, or not fit. */
const LEAST_SECONDS = 1e-6;
const MOST_SECONDS = 1e9;

/** The units that a motion can be measured in, the most useful first. */
export function unitsOf({ frames, duration }: ResolvedMotion): RulerUnit[] {
  const hasSeconds = duration >= LEAST_SECONDS && duration <= MOST_SECONDS;
  return [...(frames.length > 0 ? ['frames' as const] : []), ...(hasSeconds ? ['seconds' as const] : []), 'progress'];
}

/** As many round values as a ruler of this width has room for. */
export function ticksOf(motion: ResolvedMotion, unit: RulerUnit, width: number, window = new TimeWindow()): Tick[] {
  if (width <= 0) return [];
  const lapWidth = width / window.length;
  if (unit === 'frames') return frameTicks(motion.starts, lapWidth).filter(({ progress }) => window.shows(progress));
  const length = unit === 'seconds' ? motion.duration : 1;
  const step = roundStep((length * TIME_GAP) / lapWidth);
  const first = Math.ceil((window.start * length) / step - EPSILON);
  return Array.from({ length: Math.floor((window.end * length) / step + EPSILON) - first + 1 }, (_, count) => {
    const value = roundTo((first + count) * step, 12);
    return { progress: value / length, value };
  });
}

function frameTicks(starts: readonly number[], width: number): Tick[] {
  const every = Math.max(1, roundStep((starts.length * FRAME_GAP) / width));
  const ticks: Tick[] = [];
  for (let value = 0; value < starts.length; value += every) {
    const progress = starts[value]!;
    // Frames differ in length, so a short one may leave no room for the next label.
    const room = (progress - (ticks.at(-1)?.progress ?? -Infinity)) * width;
    if (room >= 6 + 7 * String(value).length) ticks.push({ progress, value });
  }
  return ticks;
}
