// A state's events, in the order in which the playhead meets them.
import type { AnimationPayload, AnimatorEventData } from '../../../formats/animator.js';
import type { Direction, Phase, ResolvedMotion } from './motion.js';
import { EPSILON, eventFrame, eventProgress, eventSpan, eventTiming, frameWithin, isNamed } from './motion.js';
import type { Transition } from './transitions.js';

/** One firing of an event, at a point that the playhead meets. The `at` of a transition is a cue too, which never fires. */
export interface Cue {
  /** The event's place in the state's `events`. It is below 0 for the `at` of a transition. */
  readonly index: number;
  /** What an edit cannot change without making it another event. */
  readonly kind: string;
  /** The fields that say when it fires. With `kind`, it finds the event again after an edit. */
  readonly placement: string;
  readonly name: string;
  readonly phase: Phase;
  readonly payload: AnimationPayload | undefined;
  readonly progress: number;
  readonly frame: number | undefined;
  readonly once: boolean;
  readonly direction?: string;
  /** The order among cues at the same instant. Ranges end first, except a range that also begins there. */
  readonly turn: -1 | 0 | 1;
}

/** The cues of a lap, in one direction. */
export interface LapCues {
  readonly cues: readonly Cue[];
  /** Where in `cues` each one is, by its `idOf`. */
  readonly places: ReadonlyMap<string, number>;
}

export interface CueTables {
  /** The first cue of each event, in list order. */
  readonly events: readonly Cue[];
  readonly enter: readonly Cue[];
  readonly exit: readonly Cue[];
  readonly forward: LapCues;
  readonly backward: LapCues;
}

/** Names a cue in the tables of one state, whichever way it plays or faces. */
export function idOf({ phase, index }: Pick<Cue, 'phase' | 'index'>): string {
  return phase + index;
}

export function compileCues(
  events: readonly AnimatorEventData[],
  motion: ResolvedMotion,
  loop: boolean,
  transitions: readonly Transition[],
): CueTables {
  const cuesOf = (direction: Direction): Cue[] =>
    events.flatMap((event, index): Cue | Cue[] => {
      if (!isNamed(event)) return [];
      const span = eventSpan(event, motion, loop);
      const once = event.once === true || motion.duration === 0;
      const cue: Cue = {
        index,
        kind: `${!span} ${once} ${event.name}`,
        placement: [event.timing, event.frame, event.progress, event.endFrame, event.endProgress, event.direction]
          .map((field) => (typeof field === 'object' ? '' : field))
          .join(),
        name: event.name,
        phase: eventTiming(event),
        payload: event.payload ?? undefined,
        progress: eventProgress(event, motion, direction),
        frame: eventFrame(event, motion),
        once,
        direction: event.direction,
        turn: 0,
      };
      if (!span) return cue;

      const [begin, last] = direction > 0 ? [span.from, span.to] : [span.to, span.from];
      // A range that wraps exactly to the next lap's start ends in this lap, before anything begins in the next.
      const endsOnSeam = span.wraps && last === (direction > 0 ? 0 : 1);
      const end = endsOnSeam ? 1 - last : last;
      const isInstant = Math.abs(end - begin) <= EPSILON && (endsOnSeam || !span.wraps);
      const frame = direction > 0 ? cue.frame : frameWithin(event.endFrame, motion);
      return [
        { ...cue, phase: 'begin', progress: begin, frame },
        { ...cue, phase: 'end', progress: end, turn: isInstant ? 1 : -1 },
      ];
    });
  const cues = cuesOf(1);
  const marks = transitions.flatMap(({ index, at }) => (at === undefined ? [] : markAt(at, ~index)));
  return {
    events: cues.filter(({ phase }) => phase !== 'end'),
    enter: cues.filter(({ phase }) => phase === 'enter'),
    exit: cues.filter(({ phase }) => phase === 'exit'),
    forward: lapCuesOf([...cues, ...marks], 1),
    backward: lapCuesOf([...cuesOf(-1), ...marks], -1),
  };
}

function markAt(progress: number, index: number): Cue {
  return {
    index,
    kind: '',
    placement: '',
    name: '',
    phase: 'update',
    payload: undefined,
    progress,
    frame: undefined,
    once: false,
    turn: 1,
  };
}

/** Cues that only rounding sets apart are a tie, and a tie goes in list order. */
function lapCuesOf(all: readonly Cue[], direction: Direction): LapCues {
  const instants: Cue[][] = [];
  const timed = all.filter(({ phase }) => phase !== 'enter' && phase !== 'exit');
  for (const cue of timed.sort((a, b) => (a.progress - b.progress) * direction)) {
    const instant = instants.at(-1);
    if (instant && Math.abs(cue.progress - instant[0]!.progress) <= EPSILON) instant.push(cue);
    else instants.push([cue]);
  }
  const cues = instants.flatMap((instant) => instant.sort((a, b) => a.turn - b.turn || a.index - b.index));
  return { cues, places: new Map(cues.map((cue, place) => [idOf(cue), place])) };
}
