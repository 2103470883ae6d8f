// A state's `frameDurations` records the clips as they were when its events were placed, so that a re-export is noticed.
import type { AnimatorEventData, AnimatorStateData } from '../../../../formats/animator.js';
import { isObject, jsonEqual } from '../../../../core/model/json.js';
import { say, type Wording } from '../../../../core/model/message.js';
import { roundTo } from '../../../../core/model/numbers.js';
import { objectOf } from '../../../../stage/model/sprite-sheet-fields.js';
import type { SpriteSheet } from '../../../../stage/model/sprite-sheet.js';
import { eventTiming, isNamed, listOf } from '../../../../game/animator/model/motion.js';
import { clipsPlayedBy, type ClipUse } from './played-clips.js';

export type ClipRecords = Readonly<Record<string, readonly number[]>>;

/** Two frames start at the same progress if they differ by less than this. The record is rounded. */
const SAME_PROGRESS = 0.002;

/** The seconds of each frame of a clip, as they are recorded. */
export function durationsOf(sheet: SpriteSheet, clip: string): number[] | undefined {
  return sheet.clips
    .find(({ name }) => name === clip)
    ?.frames.map((index) => roundTo(sheet.frames[index]!.duration, 4));
}

export function recordOf(state: AnimatorStateData, clip: string): readonly number[] | undefined {
  const record = objectOf(state.frameDurations)[clip];
  return Array.isArray(record) && record.every(Number.isFinite) ? (record as number[]) : undefined;
}

/** Says how a clip has changed under a state's events, if one has. */
export function clipChangeIn(state: AnimatorStateData, sheet: SpriteSheet | null): Wording | undefined {
  if (!sheet || !isObject(state.frameDurations)) return undefined;
  return clipsPlayedBy(state)
    .map((use) => changeOf(state, use, sheet))
    .find(Boolean);
}

/**
 * The records that a state should have. A clip that has changed under the events of `unconfirmed` keeps its old record,
 * which goes on flagging them.
 */
export function recordsFor(
  state: AnimatorStateData,
  sheet: SpriteSheet,
  unconfirmed?: AnimatorStateData,
): ClipRecords | undefined {
  const entries = clipsPlayedBy(state).flatMap((use) => {
    const [old, now] = [recordOf(state, use.clip), durationsOf(sheet, use.clip)];
    // A record outlasts an event's stay in a slot, or a drag through one would confirm it.
    const keepsOld = unconfirmed && (changeOf(unconfirmed, use, sheet) || !hasEventOn(unconfirmed, use));
    const record = keepsOld ? (old ?? now) : (now ?? old);
    const isNeeded = old ? listOf(state.events).length > 0 : hasEventOn(state, use);
    return record && isNeeded ? [[use.clip, record] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function changeOf(state: AnimatorStateData, use: ClipUse, sheet: SpriteSheet): Wording | undefined {
  const { clip } = use;
  const [old, now] = [recordOf(state, clip), durationsOf(sheet, clip)];
  if (!old || !now || jsonEqual(old, now) || !hasEventOn(state, use)) return undefined;
  if (old.length !== now.length) {
    const values = { clip, count: now.length, old: old.length };
    return say(
      now.length === 1 ? '{clip} has 1 frame, and had {old}.' : '{clip} has {count} frames, and had {old}.',
      values,
    );
  }
  // An event on a frame stays on its drawing through a retiming. One at a progress does not.
  const [oldEnds, ends] = [endsOf(old), endsOf(now)];
  const hasShifted = ends.some((end, index) => Math.abs(end - oldEnds[index]!) > SAME_PROGRESS);
  return hasShifted && hasEventOn(state, use, goesByProgress)
    ? say('The frames of {clip} have other durations.', { clip })
    : undefined;
}

function endsOf(durations: readonly number[]): number[] {
  const total = durations.reduce((a, b) => a + b, 0);
  let elapsed = 0;
  return durations.map((duration) => (elapsed += duration) / total);
}

function goesByProgress({ frame, endFrame, endProgress }: AnimatorEventData): boolean {
  return frame === undefined || (endFrame === undefined && endProgress !== undefined);
}

/** Whether an event fires while this clip plays. */
function hasEventOn(
  state: AnimatorStateData,
  { direction }: ClipUse,
  also?: (event: AnimatorEventData) => boolean,
): boolean {
  return listOf(state.events).some(
    (event) =>
      isNamed(event) &&
      eventTiming(event) === 'update' &&
      (!direction || !event.direction || event.direction === direction) &&
      (also?.(event) ?? true),
  );
}
