import { issueAt, say, type Wording } from '../../../core/model/message.js';
import type { AnimatorData, AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import { isObject, type Issue } from '../../../core/model/json.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { indexWithin } from './animator-edits.js';
import {
  eventSpan,
  eventTiming,
  isNamed,
  listOf,
  resolveMotion,
  type ResolvedMotion,
} from '../../../game/animator/model/motion.js';

type Report = (path: string, message: Wording) => void;

/**
 * Finds what is wrong with an animator that its schema cannot say. Paths start at the animator. Wrong types are left to
 * the schema, and with no sheet, clips and their frames are not judged. After an edit it looks only at changed states.
 */
export class AnimatorCheck {
  readonly #clips: ReadonlySet<unknown>;
  #eventNames?: { list: unknown; names: ReadonlySet<string> | undefined };
  /** The issues inside each state, with the index that their paths name. */
  #known = new WeakMap<AnimatorStateData, { index: number; issues: readonly Issue[] }>();

  constructor(
    readonly sheet: SpriteSheet | null,
    readonly sheetName = 'The sheet',
  ) {
    this.#clips = new Set(sheet?.clips.map(({ name }) => name));
  }

  readonly issuesOf = (value: unknown): Issue[] => {
    if (!isObject(value)) return [];
    const { states, eventNames: list } = value as unknown as AnimatorData;
    if (!this.#eventNames || this.#eventNames.list !== list) {
      this.#eventNames = { list, names: Array.isArray(list) ? new Set(list) : undefined };
      this.#known = new WeakMap();
    }
    const firstPlaces = new Map<string, number>();
    listOf(states).forEach((state, index) => {
      if (isNamed(state) && !firstPlaces.has(state.name)) firstPlaces.set(state.name, index);
    });
    return listOf(states).flatMap((state, index) => {
      if (!isObject(state as unknown)) return [];
      const { name, next } = state;
      const issues: Issue[] = [];
      if (isNamed(state) && firstPlaces.get(name) !== index) {
        issues.push(issueAt(`/states/${index}/name`, say('Another state is already named "{name}".', { name })));
      }
      if (typeof next === 'string' && next !== '' && !firstPlaces.has(next)) {
        issues.push(issueAt(`/states/${index}/next`, say('There is no state "{name}".', { name: next })));
      }
      return [...issues, ...this.#issuesWithin(state, index)];
    });
  };

  #issuesWithin(state: AnimatorStateData, stateIndex: number): readonly Issue[] {
    const known = this.#known.get(state);
    if (known?.index === stateIndex) return known.issues;
    const issues: Issue[] = [];
    const report: Report = (path, message) => void issues.push(issueAt(`/states/${stateIndex}/${path}`, message));
    const { type, clip, children } = (state.motion ?? {}) as {
      type?: string;
      clip?: unknown;
      children?: { clip: unknown }[];
    };
    if (type === 'clip') this.#checkClip(clip, 'motion/clip', report);
    if (type === 'blend1d' || type === 'blend2d') {
      listOf(children).forEach((child, index) => this.#checkClip(child?.clip, `motion/children/${index}/clip`, report));
    }
    const motion = resolveMotion(state, this.sheet);
    let index = 0;
    const reportEvent: Report = (path, message) => report(`events/${index}/${path}`, message);
    for (const event of listOf(state.events)) {
      if (isNamed(event)) this.#checkEvent(event, motion, state.loop === true, reportEvent);
      index++;
    }
    this.#known.set(state, { index: stateIndex, issues });
    return issues;
  }

  #checkClip(clip: unknown, path: string, report: Report): void {
    if (!this.sheet || typeof clip !== 'string' || this.#clips.has(clip)) return;
    report(path, say('{+sheet} has no clip "{name}".', { sheet: this.sheetName, name: clip }));
  }

  #checkEvent(event: AnimatorEventData, motion: ResolvedMotion, loop: boolean, report: Report): void {
    if (this.#eventNames?.names?.has(event.name) === false) {
      report('name', say('"{name}" is not one of the event names.', { name: event.name }));
    }
    const payload = event.payload as { type?: string; clip?: string } | undefined;
    if (payload?.type === 'effect' && payload.clip) this.#checkClip(payload.clip, 'payload/clip', report);
    if (motion.problem || eventTiming(event) !== 'update') return;
    this.#checkFrame(event.frame, 'frame', motion, report);
    this.#checkFrame(event.endFrame, 'endFrame', motion, report);
    if (!loop && eventSpan(event, motion, true)?.wraps) {
      const field = event.endFrame === undefined ? 'endProgress' : 'endFrame';
      report(field, 'It ends before it starts, in a state that does not loop. So it lasts to the end.');
    }
  }

  #checkFrame(frame: unknown, path: string, { frames: { length } }: ResolvedMotion, report: Report): void {
    if (typeof frame !== 'number') return;
    if (length === 0) report(path, 'A timed motion has no frames, so the event goes by its progress.');
    else if (frame >= length) {
      const values = { sheet: this.sheetName, frame, last: length - 1 };
      report(path, say('{+sheet} has no frame {frame} in this clip: its last is {last}.', values));
    }
  }
}

/** The states that have issues, by index, each with the indexes of its events that do. */
export type IssuePlaces = ReadonlyMap<number, ReadonlySet<number>>;

/** Sorts a document's issues by the states and events of the animator at `path`. */
export function placesOf(issues: readonly Issue[], path: string): IssuePlaces {
  const places = new Map<number, Set<number>>();
  for (const issue of issues) {
    const state = indexWithin(issue.path, `${path}/states`);
    if (state === undefined) continue;
    const events = places.get(state) ?? new Set();
    const event = indexWithin(issue.path, `${path}/states/${state}/events`);
    places.set(state, event === undefined ? events : events.add(event));
  }
  return places;
}
