import type { AnimatorEventData } from '../../../formats/animator.js';
import { parseJson } from '../../../core/load/model/json-text.js';
import { isArray, isObject, type Json } from '../../../core/model/json.js';
import { fault, say, wordingOf } from '../../../core/model/message.js';
import { exactText } from '../../../core/model/snapshot/long-integers.js';
import { converted, movedTogether } from './event-changes.js';
import {
  eventProgress,
  eventTiming,
  finiteOr,
  isNamed,
  type ResolvedMotion,
} from '../../../game/animator/model/motion.js';
import { placementOf, type Placement } from './placement.js';

/** Copied events, with the motion that their frames count on. */
export interface CopiedEvents {
  readonly events: readonly AnimatorEventData[];
  readonly motion: ResolvedMotion;
}

const FORMAT = 'gizmokit/animator-events';

/** The JSON that goes on the clipboard. `frameStarts` lets a paste place an event whose frame another motion lacks. */
export function copiedText({ events, motion }: CopiedEvents): string {
  return exactText({ format: FORMAT, events, frameStarts: motion.starts } as unknown as Json);
}

/**
 * Reads the clipboard's text, or throws if it holds no events. It also takes an event or a list of events as a file has
 * them. Their frames then count on `target`.
 */
export function readCopiedText(text: string, target: ResolvedMotion): CopiedEvents {
  const json = parseClipboard(text);
  const copy = isObject(json) && json.format === FORMAT ? json : undefined;
  const events = copy ? copy.events : isArray(json) ? json : [json];
  const starts = copy ? copy.frameStarts : target.starts;
  // A timeline copies half-finished events too. Other JSON must look like events, and a state also has a name.
  const isEvent = (item: Json): boolean => isObject(item) && (copy !== undefined || (isNamed(item) && !item.motion));
  if (!isArray(events) || events.length === 0 || !events.every(isEvent) || !isProgressList(starts)) {
    throw new TypeError('The clipboard holds no events. Copy some in a timeline first.');
  }
  const motion = { duration: 0, frames: starts.map(() => -1), starts };
  return { events: events as unknown as AnimatorEventData[], motion };
}

function parseClipboard(text: string): Json {
  try {
    return parseJson(text);
  } catch (cause) {
    throw fault(SyntaxError, say('The clipboard holds no JSON. {+cause}', { cause: wordingOf(cause) }), { cause });
  }
}

function isProgressList(value: unknown): value is readonly number[] {
  return Array.isArray(value) && value.every((each) => typeof each === 'number' && each >= 0 && each <= 1);
}

/**
 * Fits copied events to a motion. They keep their places, unless `at` says where the first of them goes. An event on a
 * frame that this motion lacks keeps its progress instead, and so does any event in a blend.
 */
export function pasted(
  { events, motion: source }: CopiedEvents,
  motion: ResolvedMotion,
  at?: Placement,
): AnimatorEventData[] {
  const fitted = facedLike(events, motion).map((event) =>
    (event.frame ?? event.endFrame) === undefined ||
    (!motion.blend && Math.max(finiteOr(event.frame, -1), finiteOr(event.endFrame, -1)) < motion.frames.length)
      ? event
      : converted(event, source, false),
  );
  const [first] = fitted
    .filter((event) => eventTiming(event) === 'update')
    .sort((a, b) => eventProgress(a, motion) - eventProgress(b, motion));
  return at && first ? movedTogether(fitted, motion, placementOf(first, motion), at) : fitted;
}

/** Events that were all for one direction go to the direction on show. A motion that has no directions drops them. */
function facedLike(events: readonly AnimatorEventData[], motion: ResolvedMotion): readonly AnimatorEventData[] {
  if (motion.problem || new Set(events.flatMap(({ direction }) => direction ?? [])).size !== 1) return events;
  return events.map(({ direction, ...event }) =>
    direction && motion.direction ? { ...event, direction: motion.direction } : event,
  );
}
