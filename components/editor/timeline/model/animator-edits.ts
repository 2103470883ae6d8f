import { fault, say } from '../../../core/model/message.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { HeldValues } from '../../document/model/held-values.js';
import { writeChanges } from '../../document/model/write-changes.js';
import type { AnimatorData, AnimatorEventData, AnimatorStateData } from '../../../formats/animator.js';
import { isObject, type Json } from '../../../core/model/json.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { withPlace } from './event-changes.js';
import { listOf, nameOf, resolveMotion } from '../../../game/animator/model/motion.js';
import { timeOf, type Placement } from './placement.js';
import { newState, statesFromClips } from './new-states.js';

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

  /** Adds a state for the first clip that has none, or else a timed one. Returns its index. */
  addState(): number {
    return this.#append(`${this.#path}/states`, [newState(this.#states, this.#sheet)]);
  }

  /** Names a sheet in the file, and adds a state for each of its clips that has none. */
  useSheet(reference: string, sheet: SpriteSheet): void {
    this.#store.set(`${this.#path}/sheet`, reference);
    const states = statesFromClips(sheet, this.#states);
    if (states.length > 0) this.#append(`${this.#path}/states`, states);
  }

  /** Renames a state and every `next` that leads to it. It throws if the name is empty or taken. */
  renameState(index: number, name: string): void {
    const old = this.#states[index]?.name;
    if (name === old) return;
    if (name.trim() === '') throw new RangeError('A state needs a name.');
    if (this.#hasState(name)) throw fault(RangeError, say('Another state is already named "{name}".', { name }));
    this.#store.set(`${this.#statePath(index)}/name`, name);
    for (const path of this.#brokenLinksTo(old)) this.#store.set(path, name);
  }

  /** Removes a state and every `next` that leads to it. */
  removeState(index: number): void {
    const name = this.#states[index]?.name;
    this.#store.remove(this.#statePath(index));
    for (const path of this.#brokenLinksTo(name)) this.#store.remove(path);
  }

  /** Gives every event of one name another, in all states and in `eventNames`. A name in use merges the two. */
  renameEvents(old: string, name: string): void {
    if (name.trim() === '') throw new RangeError('An event needs a name.');
    const states = this.#states;
    const names = listOf(this.#data.eventNames);
    this.#store.batch(() => {
      states.forEach((state, at) => {
        for (const [index, event] of listOf(state?.events).entries()) {
          if (event?.name === old) this.#store.set(`${this.#statePath(at)}/events/${index}/name`, name);
        }
      });
      if (!names.includes(old)) return;
      const first = names.findIndex((each) => each === old || each === name);
      for (let index = names.length - 1; index >= first; index--) {
        const path = `${this.#path}/eventNames/${index}`;
        if (index === first) this.#store.set(path, name);
        else if (names[index] === old || names[index] === name) this.#store.remove(path);
      }
    });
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

  /** The paths of each `next` with this name, if no state has it any more. */
  #brokenLinksTo(name: string | undefined): string[] {
    if (!name || this.#hasState(name)) return [];
    return this.#states.flatMap((state, index) => (state?.next === name ? `${this.#statePath(index)}/next` : []));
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
