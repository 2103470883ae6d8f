import { fault, say } from '../../../core/model/message.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { HeldValues } from '../../document/model/held-values.js';
import { writeChanges } from '../../document/model/write-changes.js';
import type { AnimatorData, AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import { ANY_STATE } from '../../../formats/animator-defaults.js';
import { isObject, type Json } from '../../../core/model/json.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { withPlace } from './event-changes.js';
import { listOf, nameOf, resolveMotion } from '../../../game/animator/model/motion.js';
import { timeOf, type Placement } from './placement.js';
import { rankedNames } from './event-names.js';
import { newState, statesFromClips } from './new-states.js';
import { removeLinks, renameLinks, type SideEffects } from './state-links.js';

const MOST_NAMED = 8;

/** Events that are being dragged. They are known by their indexes at the press, wherever code moves them meanwhile. */
export interface HeldEvents {
  /** Whether code has removed them all. */
  areGone(): boolean;
  replace(events: ReadonlyMap<number, AnimatorEventData>): void;
  /** Sorts the state that they are in. */
  sort(): void;
}

/** The edits of the animator at one path of a document. The caller makes each of them one undo step. */
export class AnimatorEdits {
  readonly #store: EditorDocument;
  readonly #path: string;
  readonly #sheet: SpriteSheet | null;

  constructor(store: EditorDocument, path: string, sheet: SpriteSheet | null) {
    this.#store = store;
    this.#path = path;
    this.#sheet = sheet;
  }

  get #data(): AnimatorData {
    return this.#store.get(this.#path) as unknown as AnimatorData;
  }

  get #states(): readonly AnimatorStateData[] {
    return listOf(this.#data.states);
  }

  /** Adds a state: by default one for the first clip that has none, or else a timed one. Returns its index. */
  addState(state: object = newState(this.#states, this.#sheet)): number {
    return this.#append(`${this.#path}/states`, [state]);
  }

  /** Names a sheet in the file, and adds a state for each of its clips that has none. A clip that `old` had lost its state on purpose. */
  useSheet(reference: NonNullable<AnimatorData['sheet']>, sheet: SpriteSheet, old?: SpriteSheet | null): void {
    this.#store.set(`${this.#path}/sheet`, reference);
    const known = new Set(old?.clips.map(({ name }) => name));
    const states = statesFromClips(
      { ...sheet, clips: sheet.clips.filter(({ name }) => !known.has(name)) },
      this.#states,
    );
    if (states.length > 0) this.#append(`${this.#path}/states`, states);
  }

  /** Renames a state and every link to it. It throws if the name is empty or taken. */
  renameState(index: number, typed: string): void {
    const old = this.#states[index]?.name;
    const name = typed.trim();
    if (name === old) return;
    if (name === '') throw new RangeError('A state needs a name.');
    if (name === ANY_STATE) throw new RangeError('In a transition, * stands for any state. Choose another name.');
    if (this.#hasState(name)) throw fault(RangeError, say('Another state is already named "{name}".', { name }));
    this.#store.batch(() => {
      this.#store.set(`${this.#statePath(index)}/name`, name);
      if (old && old !== ANY_STATE && !this.#hasState(old)) renameLinks(this.#store, this.#path, old, name);
    });
  }

  /** Removes a state and every link to it. */
  removeState(index: number): SideEffects {
    const name = this.#states[index]?.name;
    let effects: SideEffects = [];
    this.#store.batch(() => {
      this.#store.remove(this.#statePath(index));
      if (name && name !== ANY_STATE && !this.#hasState(name)) effects = removeLinks(this.#store, this.#path, name);
    });
    return effects;
  }

  /** Gives every event of one name another, in all states, in `during` and in `eventNames`. A name in use merges the two. */
  renameEvents(old: string, typed: string): SideEffects {
    const name = typed.trim();
    if (name === '') throw new RangeError('An event needs a name.');
    const merges = name !== old && rankedNames(this.#data).has(name);
    const states = this.#states;
    const names = listOf(this.#data.eventNames);
    this.#store.batch(() => {
      states.forEach((state, at) => {
        for (const [index, event] of listOf(state?.events).entries()) {
          if (event?.name === old) this.#store.set(`${this.#statePath(at)}/events/${index}/name`, name);
        }
      });
      listOf(this.#data.transitions).forEach((transition, index) => {
        if (transition?.during === old) this.#store.set(`${this.#path}/transitions/${index}/during`, name);
      });
      if (!names.includes(old)) return;
      const first = names.findIndex((each) => each === old || each === name);
      for (let index = names.length - 1; index >= first; index--) {
        const path = `${this.#path}/eventNames/${index}`;
        if (index === first) this.#store.set(path, name);
        else if (names[index] === old || names[index] === name) this.#store.remove(path);
      }
    });
    const changed = states.filter((state) => listOf(state?.events).some((event) => event?.name === old));
    if (!merges || changed.length === 0) return [];
    const values = {
      old,
      name,
      states: changed.slice(0, MOST_NAMED).map(nameOf).join(', ') + (changed.length > MOST_NAMED ? ', …' : ''),
    };
    return [say('"{old}" was merged into "{name}", in these states: {states}.', values)];
  }

  /** Adds an event, after any others at the same time, and selects it. */
  addEvent(state: number, place: Placement, name = this.#data.eventNames?.[0]): void {
    this.addEvents(state, [{ name: typeof name === 'string' ? name : 'event', ...place }]);
  }

  /** Adds several events and selects them. If the file has `eventNames`, their names are added to it. */
  addEvents(state: number, events: readonly AnimatorEventData[]): void {
    const list = `${this.#statePath(state)}/events`;
    const old = this.#events(state);
    this.#append(list, events);
    this.#store.select(events.map((_, step) => `${list}/${old.length + step}`));
    this.sortEvents(state);
    const { eventNames } = this.#data;
    const added = events.map(nameOf).filter((name) => name && !listOf(eventNames).includes(name));
    if (Array.isArray(eventNames)) this.#append(`${this.#path}/eventNames`, [...new Set(added)]);
  }

  /** Takes the new events by their indexes. Call `sortEvents` when the gesture ends. */
  replaceEvents(state: number, events: ReadonlyMap<number, AnimatorEventData>): void {
    const list = `${this.#statePath(state)}/events`;
    this.#store.batch(() => events.forEach((event, index) => this.#store.set(`${list}/${index}`, event)));
  }

  holdEvents(state: number, indexes: Iterable<number>): HeldEvents {
    const pathOf = (index: number): string => `${this.#statePath(state)}/events/${index}`;
    const held = new HeldValues(this.#store, [...indexes].map(pathOf));
    return {
      areGone: () => held.areGone,
      replace(events) {
        const writes = [...events].map(([index, event]) => ({ path: pathOf(index), value: event as unknown as Json }));
        // Write whole events. A drag through a slot removes `frame` and adds it again, which would lose its comment.
        held.write(writes, (store, path, event) => store.set(path, event));
      },
      sort: () => {
        const states = new Set(held.paths.flatMap((path) => indexWithin(path, `${this.#path}/states`) ?? []));
        for (const index of states) this.sortEvents(index);
      },
    };
  }

  changeEvent(state: number, index: number, change: (event: AnimatorEventData) => AnimatorEventData): void {
    this.replaceEvents(state, new Map([[index, change(this.#events(state)[index]!)]]));
    this.sortEvents(state);
  }

  /** Puts several events in the place of one. */
  splitEvent(state: number, index: number, events: readonly AnimatorEventData[]): void {
    const list = `${this.#statePath(state)}/events`;
    this.#store.batch(() => {
      this.#store.set(`${list}/${index}`, events[0]);
      events.slice(1).forEach((event, step) => this.#store.insert(`${list}/${index + 1 + step}`, event));
    });
  }

  moveEvent(state: number, index: number, place: Placement): void {
    this.changeEvent(state, index, (event) => withPlace(event, place));
  }

  removeEvents(state: number, indexes: ReadonlySet<number>): void {
    const list = `${this.#statePath(state)}/events`;
    const lastFirst = [...indexes].sort((a, b) => b - a);
    this.#store.batch(() => lastFirst.forEach((index) => this.#store.remove(`${list}/${index}`)));
  }

  /** Sorts a state's events by time, stably, and the selection follows. Without its motion, their times are unknown. */
  sortEvents(index: number): void {
    const state = this.#states[index];
    if (!isObject(state)) return;
    const motion = resolveMotion(state, this.#sheet);
    if (motion.problem) return;
    const events = listOf(state.events);
    const times = events.map((event) => timeOf(event, motion));
    const order = [...times.keys()].sort((a, b) => times[a]! - times[b]!);
    const list = `${this.#statePath(index)}/events`;

    const first = order.findIndex((from, to) => from !== to);
    const last = order.findLastIndex((from, to) => from !== to);
    if (first < 0) return;
    const shifted = (by: number): boolean =>
      order.slice(first, last + 1).filter((from, step) => from !== first + step + by).length === 1;
    if (shifted(1)) return this.#store.move(`${list}/${first}`, `${list}/${last}`);
    if (shifted(-1)) return this.#store.move(`${list}/${last}`, `${list}/${first}`);

    // These are the document's own items, which it knows by identity, so comments and the selection follow them.
    this.#store.set(
      list,
      order.map((from) => events[from]),
    );
  }

  /** Sets a field that the times of a state's events depend on, given by its pointer from the state. */
  retime(index: number, field: string, value: unknown): void {
    writeChanges(this.#store, this.#statePath(index) + field, value);
    this.sortEvents(index);
  }

  #statePath(index: number): string {
    return `${this.#path}/states/${index}`;
  }

  #events(state: number): readonly AnimatorEventData[] {
    return listOf(this.#states[state]?.events);
  }

  #hasState(name: string): boolean {
    return this.#states.some((state) => state?.name === name);
  }

  /** Returns the index of the first new item. */
  #append(list: string, added: readonly unknown[]): number {
    const items = this.#store.get(list);
    if (Array.isArray(items)) this.#store.batch(() => added.forEach((item) => this.#store.insert(`${list}/-`, item)));
    else this.#store.set(list, added);
    return Array.isArray(items) ? items.length : 0;
  }
}

/** The index of the item of `list` that a pointer lies in, if it does. */
export function indexWithin(pointer: string, list: string): number | undefined {
  const index = pointer.startsWith(`${list}/`) ? parseInt(pointer.slice(list.length + 1)) : NaN;
  return Number.isNaN(index) ? undefined : index;
}
