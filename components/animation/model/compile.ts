// Turns a file into tables that every animator of that file shares.
import type { AnimationPayload, AnimatorData, AnimatorEventData, AnimatorStateData } from '../../formats/animator.js';
import { checkFormat } from '../../foundation/model/format.js';
import type { SpriteSheet } from '../../stage/model/sprite-sheet.js';
import type { Direction, ResolvedMotion, Timing } from './motion.js';
import { EPSILON, eventFrame, eventProgress, eventTiming, finiteOr, isNamed, listOf, resolveMotion } from './motion.js';

/** One firing of an event, at a point that the playhead meets. */
export interface Cue {
  /** The event's place in the state's `events`. */
  readonly index: number;
  readonly name: string;
  readonly phase: Timing;
  readonly payload: AnimationPayload | undefined;
  readonly progress: number;
  readonly frame: number | undefined;
  /** Set if it fires once. It is the same after other events are added or moved, which `index` is not. */
  readonly onceKey: string | undefined;
}

export interface CompiledState {
  readonly name: string;
  readonly motion: ResolvedMotion;
  /** False for a motion of zero length, which has no laps. */
  readonly loop: boolean;
  readonly speed: number;
  readonly next: string | undefined;
  readonly enter: readonly Cue[];
  readonly exit: readonly Cue[];
  /** The `update` events, in the order in which each direction meets them. */
  readonly forward: readonly Cue[];
  readonly backward: readonly Cue[];
}

export type CompiledStates = ReadonlyMap<string, CompiledState>;

/** By data, then by sheet. With no sheet, the data is the second key too. */
const cache = new WeakMap<AnimatorData, WeakMap<object, CompiledStates>>();

/**
 * `outdated` is never returned. So when data is changed in place, the first animator that is told compiles it again,
 * and the others share the result.
 */
export function compileStates(
  data: AnimatorData,
  sheet?: SpriteSheet | null,
  outdated?: CompiledStates,
): CompiledStates {
  checkFormat(data, 'gizmokit/animator', 1);
  if (sheet && !Array.isArray(sheet.clips)) throw new TypeError('The sheet must be the result of readSpriteSheet().');
  const bySheet = cache.get(data) ?? new WeakMap<object, CompiledStates>();
  const cached = bySheet.get(sheet ?? data);
  if (cached && cached !== outdated) return cached;

  const states = new Map<string, CompiledState>();
  for (const state of listOf(data.states)) {
    if (isNamed(state) && !states.has(state.name)) states.set(state.name, compileState(state, sheet));
  }
  cache.set(data, bySheet.set(sheet ?? data, states));
  return states;
}

function compileState(state: AnimatorStateData, sheet?: SpriteSheet | null): CompiledState {
  const motion = resolveMotion(state, sheet);
  const events = listOf(state.events);
  const cues = compileCues(events, motion);
  const inPhase = (phase: Timing): Cue[] => cues.filter((cue) => cue.phase === phase);
  const updates = inPhase('update');
  const reversed = updates.map((cue) => ({ ...cue, progress: eventProgress(events[cue.index]!, motion, -1) }));
  return {
    name: state.name,
    motion,
    loop: state.loop === true && motion.duration > 0,
    speed: finiteOr(state.speed, 1),
    next: state.loop !== true && typeof state.next === 'string' && state.next !== '' ? state.next : undefined,
    enter: inPhase('enter'),
    exit: inPhase('exit'),
    forward: inTimeOrder(updates, 1),
    backward: inTimeOrder(reversed, -1),
  };
}

function compileCues(events: readonly AnimatorEventData[], motion: ResolvedMotion): Cue[] {
  const onceCounts = new Map<string, number>();
  return events.flatMap((event, index) => {
    if (!isNamed(event)) return [];
    const { name } = event;
    const once = event.once === true || motion.duration === 0;
    if (once) onceCounts.set(name, (onceCounts.get(name) ?? 0) + 1);
    return {
      index,
      name,
      phase: eventTiming(event),
      payload: event.payload ?? undefined,
      progress: eventProgress(event, motion),
      frame: eventFrame(event, motion),
      onceKey: once ? `${onceCounts.get(name)} ${name}` : undefined,
    };
  });
}

/** Cues that only rounding sets apart are a tie, and a tie goes in list order. */
function inTimeOrder(cues: Cue[], direction: Direction): Cue[] {
  const instants: Cue[][] = [];
  for (const cue of cues.sort((a, b) => (a.progress - b.progress) * direction)) {
    const instant = instants.at(-1);
    if (instant && Math.abs(cue.progress - instant[0]!.progress) <= EPSILON) instant.push(cue);
    else instants.push([cue]);
  }
  return instants.flatMap((instant) => instant.sort((a, b) => a.index - b.index));
}
