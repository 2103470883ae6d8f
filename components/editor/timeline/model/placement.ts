// Where an event sits in its state, and where a gesture or a key puts it.
import type { AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import type { Facing } from '../../../formats/animator-defaults.js';
import { isObject } from '../../../core/model/json.js';
import { clamp, roundTo } from '../../../core/model/numbers.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import type { Direction, ResolvedMotion } from '../../../game/animator/model/motion.js';
import {
  EPSILON,
  eventFrame,
  eventProgress,
  eventTiming,
  finiteOr,
  frameAt,
  listOf,
  resolveMotion,
} from '../../../game/animator/model/motion.js';

export type Placement =
  { readonly timing: 'enter' | 'exit' } | { readonly frame: number } | { readonly progress: number };

/** What stands in for a frame where a motion has none. */
const TIMED_STEP = 0.05;
const FINE_STEP = 0.01;
const MAX_ASSUMED_FRAMES = 200;

/** A progress is stored with four decimals. */
export const STORED_ERROR = 1e-4;

export interface LayoutMotion extends ResolvedMotion {
  /** The heaviest child of a blend. */
  readonly shown?: ResolvedMotion;
}

/** The motion whose frames the ruler and the strip show. */
export function shownOf(motion: LayoutMotion): ResolvedMotion {
  return motion.shown ?? motion;
}

/** Rounded up, so that an event at the start of a frame stays on that frame. */
export function storedStart(progress: number): number {
  return Math.abs(roundTo(Math.ceil(progress / STORED_ERROR - 1e-5) * STORED_ERROR, 4));
}

export function storedEnd(progress: number): number {
  return roundTo(Math.floor(progress / STORED_ERROR + 1e-5) * STORED_ERROR, 4);
}

/** The place of a frame on show. In a blend that is a progress, since a frame would count on whichever child is first. */
export function placementOn(motion: ResolvedMotion, frame: number): Placement {
  return motion.blend ? { progress: storedStart(shownOf(motion).starts[frame] ?? 1) } : { frame };
}

/** The motion to lay events out on. A clip that cannot be found is taken to have equal frames, enough for its events. */
export function layoutMotion(state: AnimatorStateData, sheet: SpriteSheet | null, facing?: Facing): ResolvedMotion {
  const motion = resolveMotion(state, sheet, facing);
  if (!motion.problem) return motion;
  const frames = listOf(state.events).map((event) =>
    Math.max(finiteOr(event?.frame, -1), finiteOr(event?.endFrame, -1)),
  );
  const last = frames.reduce((most, frame) => Math.max(most, frame), -1);
  const length = Math.min(Math.floor(last) + 1, MAX_ASSUMED_FRAMES);
  const starts = Array.from({ length }, (_, frame) => frame / length);
  return { ...motion, starts, frames: starts.map(() => -1) };
}

export function placementOf(event: AnimatorEventData, motion: ResolvedMotion): Placement {
  const timing = eventTiming(event);
  if (timing !== 'update') return { timing };
  const frame = eventFrame(event, motion);
  return frame === undefined ? { progress: eventProgress(event, motion) } : { frame };
}

/** Where a placement lies on the ruler. The slots count as its ends. */
export function progressOf(place: Placement, motion: ResolvedMotion): number {
  if ('timing' in place) return place.timing === 'enter' ? 0 : 1;
  return 'frame' in place ? (motion.starts[place.frame] ?? 1) : place.progress;
}

/** The key that events are sorted by. Times that only rounding sets apart are equal. */
export function timeOf(event: AnimatorEventData, motion: ResolvedMotion): number {
  if (!isObject(event as unknown)) return 3;
  const timing = eventTiming(event);
  return timing === 'enter' ? -1 : timing === 'exit' ? 2 : Math.round(eventProgress(event, motion) / EPSILON) * EPSILON;
}

export function freePlacement(progress: number): Placement {
  return { progress: roundTo(clamp(progress, 0, 1), 3) };
}

/**
 * The frame at a progress, or the nearest hundredth where there are no frames. A marker stands at its frame's start, so
 * a point within `reach` before a frame counts as on it, unless that would swallow much of a short frame.
 */
export function snappedPlacement(motion: ResolvedMotion, progress: number, reach = 0): Placement {
  if (motion.frames.length === 0) return { progress: roundTo(clamp(progress, 0, 1), 2) };
  const shown = shownOf(motion);
  const frame = frameAt(shown, progress);
  const [start = 0, end] = [shown.starts[frame], shown.starts[frame + 1]];
  return placementOn(
    motion,
    end !== undefined && end - progress < Math.min(reach, (end - start) / 3) ? frame + 1 : frame,
  );
}

/** The start of the next or the previous frame, or the end of the ruler if there is none. */
export function stepProgress(motion: ResolvedMotion, progress: number, direction: Direction): number {
  if (motion.frames.length > 0) return motion.starts[frameAt(motion, progress) + direction] ?? (direction > 0 ? 1 : 0);
  const steps = (direction > 0 ? Math.floor : Math.ceil)(progress / TIMED_STEP + direction * 1e-6) + direction;
  return roundTo(clamp(steps * TIMED_STEP, 0, 1), 2);
}

/** Where an arrow key takes an event: by a frame, or `freely` by a hundredth, and past either end into that slot. */
export function nudged(place: Placement, motion: ResolvedMotion, direction: Direction, freely: boolean): Placement {
  const slot = { timing: direction > 0 ? 'exit' : 'enter' } as const;
  const from = progressOf(place, motion);
  const land = (progress: number): Placement => (freely ? freePlacement(progress) : snappedPlacement(motion, progress));
  if ('timing' in place) return place.timing === slot.timing ? place : land(from);
  if (from === progressOf(slot, motion)) return slot;
  if (freely) return land(from + direction * FINE_STEP);
  if (motion.frames.length === 0) return land(stepProgress(motion, from, direction));
  const shown = shownOf(motion);
  const frame = direction > 0 ? frameAt(shown, from) + 1 : frameAt(shown, from - (motion.blend ? STORED_ERROR : 0), -1);
  return frame < shown.frames.length ? placementOn(motion, frame) : slot;
}
