// Where things lie in a state's time. The data may be half-finished: a field of the wrong type means its default.
import { FACINGS, type Facing } from '../../../formats/animator-defaults.js';
import type { AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import { inBrief, say, type Wording } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { textOf } from '../../../stage/model/sprite-sheet-fields.js';
import { frameTimes } from '../../../stage/model/sprite-sheet-frames.js';
import type { SpriteClip, SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { Heading, mirrorOf } from './facing.js';

/** Within this much progress, a point counts as reached. */
export const EPSILON = 1e-9;

/** The most children of a blend tree. The time to compute the weights grows with the square of their number. */
export const MAX_CHILDREN = 100;

export type Direction = 1 | -1;

export type Timing = 'enter' | 'update' | 'exit';

export type Phase = Timing | 'begin' | 'end';

/** A part of a lap. If it `wraps`, it runs from `from` past the end of the lap, and on to `to` in the next. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly wraps: boolean;
}

/** A blend tree. With a single parameter, its points lie on the x axis. */
export interface Blend {
  readonly parameters: readonly string[];
  readonly points: readonly Vec2[];
  readonly children: readonly ResolvedMotion[];
}

/**
 * A blend tree has the duration and the frames of its first child here, since its events count on those. A directional
 * motion has those of the child that plays.
 */
export interface ResolvedMotion {
  /** The length of one lap at speed 1, in seconds. A lap is one pass through the motion. */
  readonly duration: number;
  /** Indexes into the sheet's frames, in playing order, with the closing frame if it plays. Empty when `timed`. */
  readonly frames: readonly number[];
  /** The progress at which each of `frames` starts. */
  readonly starts: readonly number[];
  readonly blend?: Blend;
  /** The ways that a directional motion can face, the mirrored ones included. */
  readonly facings?: readonly Facing[];
  /** The direction of the child that plays, as it is stored. */
  readonly direction?: Facing;
  /** Whether that child plays mirrored. */
  readonly flipped?: boolean;
  /** Why it cannot play, as a sentence. It then has no duration and no frames. */
  readonly problem?: Wording;
}

/** A clip as a one-shot and as a loop, shared by all the states that play it. */
const clipMotions = new WeakMap<SpriteClip, ResolvedMotion[]>();

export function resolveMotion(state: AnimatorStateData, sheet?: SpriteSheet | null, facing?: Facing): ResolvedMotion {
  const motion: unknown = state.motion;
  if (!isObject(motion)) return unplayable('It has no motion.');
  switch (motion.type) {
    case 'clip':
      return resolveClip(textOf(motion.clip), state.loop === true, sheet);
    case 'timed': {
      const duration = finiteOr(motion.duration, -1);
      return duration < 0
        ? unplayable('The duration must be a finite number, 0 or more.')
        : { duration, frames: [], starts: [] };
    }
    case 'blend1d':
    case 'blend2d': {
      const parameters = motion.type === 'blend1d' ? [motion.parameter] : listOf(motion.parameters as unknown[]);
      return resolveBlend(parameters, motion.children, state.loop === true, sheet);
    }
    case 'directional':
      return resolveDirectional(motion.children, state.loop === true, sheet, facing);
    default:
      return unplayable(say('The motion type {+type} is unknown.', { type: inBrief(motion.type) }));
  }
}

function resolveBlend(
  parameters: readonly unknown[],
  list: unknown,
  loop: boolean,
  sheet?: SpriteSheet | null,
): ResolvedMotion {
  const items = listOf(list as ({ clip?: unknown; at?: Partial<Vec2> } | null)[]);
  if (items.length === 0 || items.length > MAX_CHILDREN) return unplayable('A blend needs 1 to 100 children.');
  const children = items.map((item) => resolveClip(textOf(item?.clip), loop, sheet));
  const points = items.map((item) => ({
    x: finiteOr(item?.at?.x ?? item?.at, 0),
    y: finiteOr(item?.at?.y, 0),
  }));
  const blend = { parameters: parameters.map(textOf), points, children };
  return children.find(({ problem }) => problem) ?? { ...children[0]!, blend };
}

function resolveDirectional(list: unknown, loop: boolean, sheet?: SpriteSheet | null, facing?: Facing): ResolvedMotion {
  const children = new Map<Facing, ResolvedMotion>();
  for (const item of listOf(list as ({ clip?: unknown; direction: Facing } | null)[])) {
    if (!item || !FACINGS.includes(item.direction) || children.has(item.direction)) continue;
    const child = resolveClip(textOf(item.clip), loop, sheet);
    if (child.problem) return child;
    children.set(item.direction, child);
  }
  if (children.size === 0) return unplayable('A directional motion needs a child with a direction.');
  const facings = FACINGS.filter((each) => children.has(each) || children.has(mirrorOf(each)));
  const faced = new Heading(facing).choose(facings);
  const flipped = !children.has(faced);
  const direction = flipped ? mirrorOf(faced) : faced;
  return { ...children.get(direction)!, facings, direction, flipped };
}

function resolveClip(name: string, loop: boolean, sheet?: SpriteSheet | null): ResolvedMotion {
  if (!sheet) return unplayable(say('The clip "{name}" needs a sprite sheet.', { name }));
  const clip = sheet.clips.find((candidate) => candidate.name === name);
  if (!clip) return unplayable(say('{+sheet} has no clip "{name}".', { sheet: 'The sheet', name }));
  const motions = clipMotions.get(clip) ?? [];
  clipMotions.set(clip, motions);
  return (motions[Number(loop)] ??= motionOf(clip, loop, sheet));
}

function motionOf(clip: SpriteClip, loop: boolean, sheet: SpriteSheet): ResolvedMotion {
  const frames = loop || clip.closingFrame === undefined ? clip.frames : [...clip.frames, clip.closingFrame];
  const times = frameTimes(frames, sheet.frames);
  const duration = times.pop()!;
  return { duration, frames, starts: times.map((time) => time / duration) };
}

function unplayable(problem: Wording): ResolvedMotion {
  return { duration: 0, frames: [], starts: [], problem };
}

/**
 * The place in `motion.frames` that shows at a progress, or -1 if there are no frames. On the border of two frames it
 * is the one being entered.
 */
export function frameAt({ starts }: ResolvedMotion, progress: number, direction: Direction = 1): number {
  const reached = progress + direction * EPSILON;
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= reached) low = middle;
    else high = middle - 1;
  }
  return high;
}

/** False for an event that belongs to another child of a directional motion. Any other motion ignores `direction`. */
export function firesIn({ direction }: Pick<AnimatorEventData, 'direction'>, motion: ResolvedMotion): boolean {
  return !direction || !motion.direction || direction === motion.direction;
}

export function eventTiming({ timing }: AnimatorEventData): Timing {
  return timing === 'enter' || timing === 'exit' ? timing : 'update';
}

/** The frame that an `update` event sits on, if any. One past the clip's end sits on the last, so that it still fires. */
export function eventFrame({ frame }: AnimatorEventData, motion: ResolvedMotion): number | undefined {
  return frameWithin(frame, motion);
}

export function frameWithin(frame: number | undefined, { frames }: ResolvedMotion): number | undefined {
  return Number.isFinite(frame) && frames.length > 0 ? clamp(Math.floor(frame!), 0, frames.length - 1) : undefined;
}

/** What a range covers, or nothing for any other event. In a state that does not loop, a range that would wrap lasts to the end. */
export function eventSpan(event: AnimatorEventData, motion: ResolvedMotion, loop: boolean): Span | undefined {
  const { endFrame, endProgress } = event;
  if (!(Number.isFinite(endFrame) || Number.isFinite(endProgress)) || eventTiming(event) !== 'update') return undefined;
  const from = eventProgress(event, motion);
  const last = frameWithin(endFrame, motion);
  const to = last === undefined ? clamp(finiteOr(endProgress, 1), 0, 1) : (motion.starts[last + 1] ?? 1);
  // From frame 3 through frame 2 is a whole lap, though it ends where it starts.
  const wraps = to < from - EPSILON || (last !== undefined && last < (eventFrame(event, motion) ?? 0));
  return wraps && !loop ? { from, to: 1, wraps: false } : { from, to, wraps };
}

/** The progress at which an `update` event fires. In reverse, a frame is entered at its end. */
export function eventProgress(event: AnimatorEventData, motion: ResolvedMotion, direction: Direction = 1): number {
  const frame = eventFrame(event, motion);
  if (frame === undefined) return clamp(finiteOr(event.progress, 0), 0, 1);
  return motion.starts[direction > 0 ? frame : frame + 1] ?? 1;
}

export function finiteOr(value: unknown, fallback: number): number {
  return Number.isFinite(value) ? (value as number) : fallback;
}

/** Whether an item of `states` or `events` is whole enough to be used. */
export function isNamed(item: unknown): boolean {
  return isObject(item) && typeof item.name === 'string';
}

/** The name of a state or an event, or an empty one. */
export function nameOf(item: { readonly name: string } | undefined): string {
  return textOf(item?.name);
}

/** The list, or an empty one where the data has something else. */
export function listOf<Item>(list: readonly Item[] | undefined): readonly Item[] {
  return Array.isArray(list) ? list : [];
}
