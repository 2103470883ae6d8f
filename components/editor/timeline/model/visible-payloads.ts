// The hitboxes and effects that a preview shows. They follow from the playhead alone, and never from what has fired.
import type { AnimationPayload, AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { numberIn } from '../../../stage/model/particles.js';
import { textOf } from '../../../stage/model/sprite-sheet-fields.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import type { Box } from './framing.js';
import { stretchesOf } from './lanes.js';
import type { Direction, ResolvedMotion } from '../../../game/animator/model/motion.js';
import {
  EPSILON,
  eventFrame,
  eventProgress,
  eventSpan,
  eventTiming,
  firesIn,
  frameAt,
  listOf,
  resolveMotion,
} from '../../../game/animator/model/motion.js';

/** How many seconds a hitbox shows if its event has neither an end nor a frame. */
const BLINK = 0.1;

export interface Moment {
  readonly progress: number;
  /** The length of a lap at the state's own speed. */
  readonly seconds: number;
  readonly direction: Direction;
}

/** A hitbox or an effect that the preview draws at some moment. */
export interface VisiblePayload {
  /** The event's place in the state's `events`. */
  readonly index: number;
  readonly payload: AnimationPayload;
  /** The seconds since it fired. */
  readonly age: number;
}

type IndexedPayload = Omit<VisiblePayload, 'age'>;

const payloadsByList = new WeakMap<readonly AnimatorEventData[], readonly IndexedPayload[]>();

/** Whether a payload has a place in the preview. */
export function isPlaced(payload: unknown): payload is AnimationPayload {
  return isObject(payload) && (payload.type === 'hitbox' || payload.type === 'effect');
}

/** The payloads of a state's events. Several views ask after each edit, and one walk of the events serves them all. */
export function payloadsIn(state: AnimatorStateData | undefined): readonly IndexedPayload[] {
  const events = listOf(state?.events);
  const known = payloadsByList.get(events);
  if (known) return known;
  const carried: IndexedPayload[] = [];
  for (let index = 0; index < events.length; index++) {
    const payload = events[index]?.payload;
    if (payload) carried.push({ index, payload: payload as AnimationPayload });
  }
  payloadsByList.set(events, carried);
  return carried;
}

export function placedIn(state: AnimatorStateData | undefined): readonly IndexedPayload[] {
  return payloadsIn(state).filter(({ payload }) => isPlaced(payload));
}

/** The hitboxes that are live, and the effects that have fired. In a loop, those of the lap before count too. */
export function visiblePayloadsAt(state: AnimatorStateData, motion: ResolvedMotion, moment: Moment): VisiblePayload[] {
  const { progress, seconds, direction } = moment;
  const loop = state.loop === true;
  const inLap = Math.min(progress + EPSILON, 1 - EPSILON);
  return placedIn(state).flatMap(({ index, payload }) => {
    const event = state.events![index]!;
    const timing = eventTiming(event);
    if (timing === 'exit' || !firesIn(event, motion)) return [];
    const span = eventSpan(event, motion, loop);
    const entry = direction > 0 ? 0 : 1;
    const start =
      timing === 'enter' ? entry : span && direction < 0 ? span.to : eventProgress(event, motion, direction);
    const since = (progress - start) * direction;
    const hasFired = since >= -EPSILON;
    const age = Math.max(0, hasFired ? since : since + 1) * seconds;
    const isPast = hasFired || (loop && timing === 'update' && event.once !== true);
    const frame = timing === 'update' ? eventFrame(event, motion) : undefined;
    const isLive = span
      ? stretchesOf(span).some(([from, to]) => from <= inLap && inLap < to)
      : frame === undefined
        ? isPast && age < BLINK
        : frame === frameAt(motion, progress);
    return (payload.type === 'hitbox' ? isLive : isPast) ? { index, payload, age } : [];
  });
}

export function vectorIn(payload: AnimationPayload, field: string): Vec2 {
  return { x: numberIn(payload[field], 'x', 0), y: numberIn(payload[field], 'y', 0) };
}

/** A hitbox's rectangle, or an effect's point, in the game's pixels from the pivot. */
export function placeOf(payload: AnimationPayload): Box {
  if (payload.type !== 'hitbox') return { ...vectorIn(payload, 'offset'), width: 0, height: 0 };
  const [center, size] = [vectorIn(payload, 'center'), vectorIn(payload, 'size')];
  const [width, height] = [Math.abs(size.x), Math.abs(size.y)];
  return { x: center.x - width / 2, y: center.y - height / 2, width, height };
}

/** The sheet's frame that an effect's clip shows at some age. It plays once. */
export function effectFrame({ payload, age }: VisiblePayload, sheet: SpriteSheet): number | undefined {
  const motion = resolveMotion({ name: '', motion: { type: 'clip', clip: textOf(payload.clip) } }, sheet);
  return age < motion.duration ? motion.frames[frameAt(motion, age / motion.duration)] : undefined;
}
