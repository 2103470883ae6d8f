// Events with another place or another end. Each function gives a new event, and keeps every other field of it.
import type { AnimatorEventData } from '../../../formats/animator.js';
import { clamp, roundTo } from '../../../core/model/numbers.js';
import type { Direction, ResolvedMotion, Timing } from '../../../game/animator/model/motion.js';
import {
  EPSILON,
  eventProgress,
  eventSpan,
  eventTiming,
  frameAt,
  frameWithin,
} from '../../../game/animator/model/motion.js';
import {
  placementOf,
  progressOf,
  shownOf,
  stepProgress,
  STORED_ERROR,
  storedEnd,
  storedStart,
  type Placement,
} from './placement.js';

/** Where a range ends: through a frame, or at a progress. */
export type RangeEnd = { readonly endFrame: number } | { readonly endProgress: number };

const END_FIELDS = ['endFrame', 'endProgress'];

function changed(event: AnimatorEventData, dropped: readonly string[], fields: object = {}): AnimatorEventData {
  const kept = Object.entries({ ...event, ...fields }).filter(([key]) => key in fields || !dropped.includes(key));
  return Object.fromEntries(kept) as unknown as AnimatorEventData;
}

export function withPlace(event: AnimatorEventData, place: Placement): AnimatorEventData {
  const dropped = ['frame', 'progress', ...(event.timing === 'update' ? [] : ['timing'])];
  return changed(
    event,
    'timing' in place || eventTiming(event) !== 'update' ? [...dropped, ...END_FIELDS] : dropped,
    place,
  );
}

/** Sets when an event fires. It keeps its place and its end, which count again once it is back on the ruler. */
export function withTiming(event: AnimatorEventData, timing: Timing, fallback: Placement): AnimatorEventData {
  if (timing !== 'update') return { ...event, timing };
  return (event.frame ?? event.progress) === undefined ? withPlace(event, fallback) : changed(event, ['timing']);
}

/** Sets the end of a range. Without `end`, the event becomes a point. */
export function withEnd(event: AnimatorEventData, end?: RangeEnd): AnimatorEventData {
  return changed(event, END_FIELDS, end);
}

export function endOf(event: AnimatorEventData, motion: ResolvedMotion): RangeEnd | undefined {
  const span = eventSpan(event, motion, true);
  const endFrame = frameWithin(event.endFrame, motion);
  return span && (endFrame === undefined ? { endProgress: span.to } : { endFrame });
}

/** The end at the border of frames that is nearest to a progress, or `freely` right there. */
export function endAt(motion: ResolvedMotion, progress: number, freely: boolean): RangeEnd {
  if (freely || motion.frames.length === 0) return { endProgress: roundTo(clamp(progress, 0, 1), freely ? 3 : 2) };
  const shown = shownOf(motion);
  const frame = frameAt(shown, progress);
  const middle = (shown.starts[frame]! + (shown.starts[frame + 1] ?? 1)) / 2;
  return endThrough(motion, Math.max(0, progress < middle ? frame - 1 : frame));
}

/** Moves a range's end. An end at the start makes it a point. So does an end before the start, unless the state loops. */
export function stretched(
  event: AnimatorEventData,
  motion: ResolvedMotion,
  end: RangeEnd,
  loop: boolean,
): AnimatorEventData {
  const range = withEnd(event, end);
  const span = eventSpan(range, motion, true);
  return span && Math.abs(span.to - span.from) > EPSILON && (loop || !span.wraps) ? range : withEnd(event);
}

/** Where a key takes a range's end: by a frame, or `freely` by a hundredth. */
export function nudgedEnd(
  event: AnimatorEventData,
  motion: ResolvedMotion,
  direction: Direction,
  freely: boolean,
): RangeEnd {
  const to = eventSpan(event, motion, true)?.to ?? eventProgress(event, motion);
  if (freely) return endAt(motion, to + direction * 0.01, true);
  if (motion.frames.length === 0) return endAt(motion, stepProgress(motion, to, direction), false);
  const endFrame = direction > 0 ? frameAt(shownOf(motion), to + STORED_ERROR) : frameAt(shownOf(motion), to, -1) - 1;
  return endFrame < 0 ? { endProgress: 0 } : endThrough(motion, endFrame);
}

function endThrough(motion: ResolvedMotion, endFrame: number): RangeEnd {
  return motion.blend ? { endProgress: storedEnd(shownOf(motion).starts[endFrame + 1] ?? 1) } : { endFrame };
}

/** Converts an event's place to frames, or to progress. An `enter` or `exit` event stays as it is. */
export function converted(event: AnimatorEventData, motion: ResolvedMotion, toFrames: boolean): AnimatorEventData {
  if (eventTiming(event) !== 'update') return event;
  const from = eventProgress(event, motion);
  const to = eventSpan(event, motion, true)?.to;
  const placed = withPlace(event, toFrames ? { frame: frameAt(motion, from) } : { progress: storedStart(from) });
  if (to === undefined) return placed;
  return withEnd(placed, toFrames ? { endFrame: frameAt(motion, to, -1) } : { endProgress: storedEnd(to) });
}

/**
 * Moves events as one, as far as `from` lies from `to`, and no further than keeps them all on the ruler. A lone point
 * takes the place itself, which may be a slot.
 */
export function movedTogether(
  events: readonly AnimatorEventData[],
  motion: ResolvedMotion,
  from: Placement,
  to: Placement,
): AnimatorEventData[] {
  const isAlone = events.length === 1;
  if (isAlone && !endOf(events[0]!, motion)) return [withPlace(events[0]!, to)];
  if ('timing' in to || 'timing' in from) return [...events];
  const byFrames = 'frame' in to;
  const movers = events.map((event) => (isAlone || !byFrames ? converted(event, motion, byFrames) : event));
  const fields = movers.map(
    (event) => ({ ...placementOf(event, motion), ...endOf(event, motion) }) as AnimatorEventData,
  );
  const limited = (by: number, last: number, keys: ('frame' | 'endFrame' | 'progress' | 'endProgress')[]): number =>
    fields
      .flatMap((each) => keys.flatMap((key) => each[key] ?? []))
      .reduce((most, at) => clamp(most, -at, last - at), by);

  const start = progressOf(from, motion);
  const first = frameAt(motion, start);
  const frames = byFrames ? limited(to.frame - first, motion.frames.length - 1, ['frame', 'endFrame']) : 0;
  const wanted = byFrames ? motion.starts[first + frames]! - motion.starts[first]! : to.progress - start;
  const progress = limited(wanted, 1, ['progress', 'endProgress']);
  return movers.map((event, index) => {
    const moved = Object.entries(fields[index]!).map(([key, at]) =>
      key === 'timing' ? [key, at] : [key, /frame/i.test(key) ? at + frames : roundTo(at + progress, 4)],
    );
    return { ...event, ...Object.fromEntries(moved) };
  });
}
