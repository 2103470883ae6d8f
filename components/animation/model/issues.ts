import type { AnimatorData, AnimatorEventData, AnimatorStateData } from '../../formats/animator.js';
import { isObject, type Issue } from '../../foundation/model/json.js';
import type { SpriteSheet } from '../../stage/model/sprite-sheet.js';
import { indexWithin } from './animator-edits.js';
import { eventTiming, isNamed, listOf, resolveMotion, type ResolvedMotion } from './motion.js';

/**
 * What is wrong with an animator that its schema cannot say. Paths start at the animator. Wrong types are left to the
 * schema, and with no sheet, clips and their frames are not judged.
 */
export function animatorIssues(data: AnimatorData, sheet?: SpriteSheet | null): Issue[] {
  if (!isObject(data as unknown)) return [];
  const states = listOf(data.states);
  const stateNames = states.map((state) => (isNamed(state) ? state.name : undefined));
  const eventNames = Array.isArray(data.eventNames) ? new Set<string>(data.eventNames) : undefined;
  const issues: Issue[] = [];

  states.forEach((state, index) => {
    if (!isObject(state as unknown)) return;
    const report = (path: string, message: string): void => {
      issues.push({ path: `/states/${index}/${path}`, message });
    };
    if (isNamed(state) && stateNames.indexOf(state.name) < index) {
      report('name', `Another state is already named "${state.name}".`);
    }
    const motion = resolveMotion(state, sheet);
    if (sheet && motion.problem && state.motion?.type === 'clip') report('motion/clip', motion.problem);
    if (hasUnknownNext(state, stateNames)) report('next', `There is no state "${state.next}".`);

    listOf(state.events).forEach((event, eventIndex) => {
      if (!isNamed(event)) return;
      if (eventNames && !eventNames.has(event.name)) {
        report(`events/${eventIndex}/name`, `"${event.name}" is not one of the event names.`);
      }
      const problem = frameProblem(event, motion);
      if (problem) report(`events/${eventIndex}/frame`, problem);
    });
  });
  return issues;
}

function hasUnknownNext({ next }: AnimatorStateData, stateNames: readonly (string | undefined)[]): boolean {
  return typeof next === 'string' && next !== '' && !stateNames.includes(next);
}

function frameProblem(event: AnimatorEventData, { frames, problem }: ResolvedMotion): string | undefined {
  if (problem || eventTiming(event) !== 'update' || typeof event.frame !== 'number') return undefined;
  if (frames.length === 0) return 'A timed motion has no frames, so the event fires at its progress.';
  if (event.frame >= frames.length) return `The clip has no frame ${event.frame}: its last is ${frames.length - 1}.`;
  return undefined;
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
