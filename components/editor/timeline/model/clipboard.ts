import type { AnimatorEventData } from '../../../formats/animator.js';
import { converted, movedTogether } from './event-changes.js';
import { eventProgress, eventTiming, finiteOr, type ResolvedMotion } from '../../../game/animator/model/motion.js';
import { placementOf, type Placement } from './placement.js';

/** Copied events, with the motion that their frames count on. */
export interface CopiedEvents {
  readonly events: readonly AnimatorEventData[];
  readonly motion: ResolvedMotion;
}

/**
 * The events as they land on a motion: in their own places, or with the first of them `at` another. One on a frame that
 * this motion lacks keeps its share of the lap instead.
 */
export function pasted(
  { events, motion: source }: CopiedEvents,
  motion: ResolvedMotion,
  at?: Placement,
): AnimatorEventData[] {
  const fitted = events.map((event) =>
    Math.max(finiteOr(event.frame, -1), finiteOr(event.endFrame, -1)) < motion.frames.length
      ? event
      : converted(event, source, false),
  );
  const [first] = fitted
    .filter((event) => eventTiming(event) === 'update')
    .sort((a, b) => eventProgress(a, motion) - eventProgress(b, motion));
  return at && first ? movedTogether(fitted, motion, placementOf(first, motion), at) : fitted;
}
