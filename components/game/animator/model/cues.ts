// A state's events, in the order in which the playhead meets them.
import type { AnimationPayload, AnimatorEventData } from '../../../formats/animator.js';
import type { Direction, Phase, ResolvedMotion } from './motion.js';
import { EPSILON, eventFrame, eventProgress, eventSpan, eventTiming, frameWithin, isNamed } from './motion.js';

/** One firing of an event, at a point that the playhead meets. */
export interface Cue {
  /** The event's place in the state's `events`. */
  readonly index: number;
  /** Tells the event from the others, also after some are added or moved, which `index` does not. */
  readonly key: string;
  readonly name: string;
  readonly phase: Phase;
  readonly payload: AnimationPayload | undefined;
  readonly progress: number;
  readonly frame: number | undefined;
  readonly once: boolean;
  /** The order among cues at the same instant. Ranges end first, except a range that also begins there. */
  readonly turn: -1 | 0 | 1;
}

/** The cues of a lap, in one direction. */
export interface LapCues {
  readonly cues: readonly Cue[];
  /** Where in `cues` each one is, by its phase and its key together. */
  readonly places: ReadonlyMap<string, number>;
}

export interface CueTables {
  readonly enter: readonly Cue[];
  readonly exit: readonly Cue[];
  readonly forward: LapCues;
  readonly backward: LapCues;
}

export function compileCues(events: readonly AnimatorEventData[], motion: ResolvedMotion, loop: boolean): CueTables {
  const cuesOf = (direction: Direction): Cue[] => {
    const counts = new Map<string, number>();
    return events.flatMap((event, index): Cue | Cue[] => {
      if (!isNamed(event)) return [];
      const span = eventSpan(event, motion, loop);
      const once = event.once === true || motion.duration === 0;
      const family = `${!span} ${once} ${event.name}`;
      counts.set(family, (counts.get(family) ?? 0) + 1);
      const cue: Cue = {
        index,
        key: `${counts.get(family)} ${family}`,
        name: event.name,
        phase: eventTiming(event),
        payload: event.payload ?? undefined,
        progress: eventProgress(event, motion, direction),
        frame: eventFrame(event, motion),
        once,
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
  };
  const cues = cuesOf(1);
  return {
    enter: cues.filter(({ phase }) => phase === 'enter'),
    exit: cues.filter(({ phase }) => phase === 'exit'),
    forward: lapCuesOf(cues, 1),
    backward: lapCuesOf(cuesOf(-1), -1),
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
  return { cues, places: new Map(cues.map(({ phase, key }, place) => [phase + key, place])) };
}
