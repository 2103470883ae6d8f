import { issueAt, say, type Wording } from '../../../core/model/message.js';
import type { AnimatorData, AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import { FACINGS, type Facing } from '../../../formats/animator-defaults.js';
import { isObject, type Issue } from '../../../core/model/json.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { transitionIssues } from '../../state-graph/model/transition-issues.js';
import { indexWithin } from './animator-edits.js';
import { clipChangeIn } from './clips/clip-records.js';
import { newNameOf, unplayedClips } from './clips/lost-clips.js';
import { clipsPlayedBy, type ClipUse } from './clips/played-clips.js';
import {
  eventSpan,
  eventTiming,
  firesIn,
  isNamed,
  listOf,
  nameOf,
  resolveMotion,
  type ResolvedMotion,
} from '../../../game/animator/model/motion.js';

type Report = (path: string, message: Wording) => void;

/** What is wrong inside one state. */
interface StateFindings {
  /** The index that the issues' paths name. */
  readonly index: number;
  readonly issues: readonly Issue[];
  /** The clips that the sheet lacks. Their issues depend on the other states, which may play the new names. */
  readonly lost: readonly ClipUse[];
}

/** Among a state's flagged events, this stands for all of them. */
export const ALL_EVENTS = -1;

export function renamedClip(sheet: Wording, name: string, suggestion: string): Wording {
  return say('{+sheet} has no clip "{name}". Is it "{suggestion}" now?', { sheet, name, suggestion });
}

/**
 * Finds what is wrong with an animator that its schema cannot say. Paths start at the animator. Wrong types are left to
 * the schema, and with no sheet, clips and their frames are not judged. After an edit it looks only at changed states.
 */
export class AnimatorCheck {
  readonly #clips: ReadonlySet<unknown>;
  #eventNames?: { list: unknown; names: ReadonlySet<string> | undefined };
  #known = new WeakMap<AnimatorStateData, StateFindings>();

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
    const { sheet } = this;
    let unplayed: readonly string[] | undefined;
    const lostClip = (state: AnimatorStateData, index: number, { path, clip }: ClipUse): Issue => {
      const name = newNameOf(clip, state, sheet!, (unplayed ??= unplayedClips(listOf(states), sheet!)));
      return issueAt(`/states/${index}/${path}`, name ? renamedClip(this.sheetName, clip, name) : this.#missing(clip));
    };
    return listOf(states)
      .flatMap((state, index) => {
        if (!isObject(state as unknown)) return [];
        const { name, next } = state;
        const issues: Issue[] = [];
        if (isNamed(state) && firstPlaces.get(name) !== index) {
          issues.push(issueAt(`/states/${index}/name`, say('Another state is already named "{name}".', { name })));
        }
        if (typeof next === 'string' && next !== '' && !firstPlaces.has(next)) {
          issues.push(issueAt(`/states/${index}/next`, say('There is no state "{name}".', { name: next })));
        }
        const within = this.#checkState(state, index);
        return [...issues, ...within.lost.map((use) => lostClip(state, index, use)), ...within.issues];
      })
      .concat(transitionIssues(value));
  };

  #checkState(state: AnimatorStateData, stateIndex: number): StateFindings {
    const known = this.#known.get(state);
    if (known?.index === stateIndex) return known;
    const issues: Issue[] = [];
    const report: Report = (path, message) => void issues.push(issueAt(`/states/${stateIndex}/${path}`, message));
    const change = clipChangeIn(state, this.sheet);
    if (change)
      report(
        'events',
        say('{+change} Check the events of "{name}", and confirm them.', { change, name: nameOf(state) }),
      );
    const played = clipsPlayedBy(state);
    const directions = played.flatMap(({ direction }) =>
      FACINGS.includes(direction as Facing) ? (direction as Facing) : [],
    );
    played.forEach(({ path, direction }, index) => {
      if (direction && played.findIndex((other) => other.direction === direction) < index)
        report(path.replace(/clip$/, 'direction'), 'An earlier child has this direction, so this one never plays.');
    });
    // The shortest child comes first, since it is the first to lack a frame.
    const motions = (directions.length > 0 ? directions : [undefined])
      .map((direction) => resolveMotion(state, this.sheet, direction))
      .sort((a, b) => a.frames.length - b.frames.length);
    let index = 0;
    const reportEvent: Report = (path, message) => report(`events/${index}/${path}`, message);
    for (const event of listOf(state.events)) {
      const motion = isNamed(event) && motions.find((each) => firesIn(event, each));
      if (motion) this.#checkEvent(event, motion, state.loop === true, reportEvent);
      else if (isNamed(event)) reportEvent('direction', 'No child has this direction, so the event never fires.');
      index++;
    }
    const findings = { index: stateIndex, issues, lost: played.filter(({ clip }) => this.#lacks(clip)) };
    this.#known.set(state, findings);
    return findings;
  }

  #lacks(clip: unknown): clip is string {
    return this.sheet !== null && typeof clip === 'string' && !this.#clips.has(clip);
  }

  #missing(clip: string): Wording {
    return say('{+sheet} has no clip "{name}".', { sheet: this.sheetName, name: clip });
  }

  #checkEvent(event: AnimatorEventData, motion: ResolvedMotion, loop: boolean, report: Report): void {
    if (this.#eventNames?.names?.has(event.name) === false) {
      report('name', say('"{name}" is not one of the event names.', { name: event.name }));
    }
    const payload = event.payload as { type?: string; clip?: string } | undefined;
    if (payload?.type === 'effect' && payload.clip && this.#lacks(payload.clip))
      report('payload/clip', this.#missing(payload.clip));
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
    const list = `${path}/states/${state}/events`;
    const event = issue.path === list ? ALL_EVENTS : indexWithin(issue.path, list);
    places.set(state, event === undefined ? events : events.add(event));
  }
  return places;
}
