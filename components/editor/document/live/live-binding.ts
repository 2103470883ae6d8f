import { isArray, isObject, jsonEqual, type Json, type JsonArray, type JsonObject } from '../../../core/model/json.js';
import { fault, say, wordingOf } from '../../../core/model/message.js';
import { childOf, childPointer, parentPointer } from '../../../core/model/pointer.js';
import { setWithParents } from '../model/set-with-parents.js';
import type { EditorDocument } from '../model/editor-document.js';
import { isContainer, isSameItem } from '../../../core/model/snapshot/identity.js';
import { adopt, LiveLists, locate, type BoundList } from './live-lists.js';
import type { LiveOptions } from './live-options.js';
import { mergeOrder } from '../model/merge.js';
import { invertPairs, pairVersions, type Pairs } from '../../../core/model/snapshot/pair-items.js';
import { fieldOf, isLive, isLiveList, isPlain, readLive, type Live } from './read-live.js';
import type { SchemaNode } from '../schema/schema-node.js';
import { findChanges } from './watch-live.js';

/** What a binding needs from whoever runs it. */
export interface LiveHost {
  readonly options: LiveOptions;
  applied?(path: string, value: Json | undefined): void;
}

/** A place in the game's object, with what the document had there and has now. */
interface Place {
  readonly path: string;
  readonly live: unknown;
  readonly before: Json | undefined;
  readonly after: Json;
}

/** Keeps a game's object in step with a branch of a document. It goes only into what has lost its identity. */
export class LiveBinding {
  readonly #store: EditorDocument;
  readonly #object: object;
  readonly #path: string;
  readonly #host: LiveHost;
  readonly #lists: LiveLists;
  /** What an object held under a key before the document had that key. */
  readonly #displaced = new WeakMap<object, Map<string, Json | undefined>>();
  #written?: Json;
  #applied: [string, Json | undefined][] = [];
  #failure?: Error;

  constructor(store: EditorDocument, object: object, path: string, host: LiveHost) {
    if (!isLive(object))
      throw fault(TypeError, say('A live object must be an object, not {value}.', { value: String(object) }));
    this.#store = store;
    this.#object = object;
    this.#path = path;
    this.#host = host;
    this.#lists = new LiveLists(store, object);
  }

  /** Gives the document the object's value. */
  fillDocument(): void {
    const value = this.#read(this.#object, this.#path);
    if (this.#path === '') this.#store.reset(value);
    else setWithParents(this.#store, this.#path, value);
    this.#written = this.#store.get(this.#path);
    this.#bindLists(this.#written, this.#object);
    // A listener may have edited the value as it arrived.
    if (!jsonEqual(value, this.#written)) this.write(true);
  }

  /** Writes what has changed, or with `all` whatever differs. A field that cannot be written throws, after the others are. */
  write(all = false): void {
    const [before, after] = [all ? undefined : this.#written, this.#store.get(this.#path)];
    if (after === before || after === undefined) return;
    this.#written = after;
    this.#guard(this.#path, () => {
      if (this.#update({ path: this.#path, live: this.#object, before, after }) === this.#object) return;
      throw new TypeError('The document is not of the same kind as the object.');
    });
    const failure = this.#failure;
    this.#failure = undefined;
    for (const [path, value] of this.#applied.splice(0)) this.#host.applied?.(path, value);
    if (failure) throw failure;
  }

  /** Shows the plain values that the game has changed. */
  poll(): void {
    const shown = this.#store.get(this.#path);
    const { changes, lists } = findChanges(shown, this.#object, this.#path, this.#host.options, this.#lists);
    // Marked as written before any listener hears of it, so that it is not written back.
    this.#store.showLive(changes, () => {
      this.#written = this.#store.get(this.#path);
      for (const [path, instances] of lists) this.#lists.bind(this.#store.get(path) as JsonArray, instances);
    });
  }

  /** Binds the items of a value that has just been read to the instances that they were read from. */
  #bindLists(value: Json | undefined, live: unknown): void {
    if (!isContainer(value) || !isLive(live)) return;
    if (isArray(value) && isLiveList(live)) this.#lists.bind(value, Array.from(live).slice(0, value.length));
    for (const [key, child] of Object.entries(value))
      if (isContainer(child)) this.#bindLists(child, fieldOf(live, key));
  }

  #nodeAt(path: string): SchemaNode {
    return this.#store.schemas.at(this.#store.value, path);
  }

  #read(live: unknown, path: string): Json | undefined {
    return readLive(live, this.#nodeAt(path), path, this.#host.options);
  }

  #guard(path: string, work: () => void): void {
    try {
      work();
    } catch (cause) {
      this.#failure ??= fault(
        Error,
        say('{+path} could not be written: {+cause}', { path: path || 'The object', cause: wordingOf(cause) }),
        { cause },
      );
    }
  }

  /** Returns what the place is to hold, which is the same instance wherever that can be. */
  #update(place: Place): unknown {
    const { path, live, before, after } = place;
    const mapped = this.#host.options.write?.(path, after, live);
    // A constructor may have kept a piece of the document, which is frozen.
    const isOpen = isLive(live) && !Object.isFrozen(live);
    if (mapped === undefined) {
      if (isOpen && isArray(after) && isLiveList(live)) {
        return this.#updateList(path, live, isArray(before) ? before : undefined, after);
      }
      if (isOpen && isObject(after) && !isLiveList(live) && !this.#changesType(place)) {
        return this.#updateObject(path, live, isObject(before) ? before : undefined, after);
      }
      if (isPlain(after) && live === after) return live;
      if (typeof live === 'function') throw new TypeError('It is a method.');
      const keepsShape =
        before === undefined ||
        (isPlain(before) ? isPlain(after) : isArray(before) === isArray(after) && !isPlain(after));
      if (isOpen && after !== null && keepsShape && !this.#changesType(place)) {
        throw new TypeError('The game has it in another shape. Map the two with the options read and write.');
      }
    }
    const next = mapped === undefined ? this.#create(place) : mapped;
    if (mapped === undefined) this.#destroy(path, live);
    this.#applied.push([path, after]);
    return next;
  }

  /** List items and polymorphic fields are the game's to make. */
  #isInstance(path: string): boolean {
    return isArray(this.#store.get(parentPointer(path))) || this.#nodeAt(path).polymorphic !== undefined;
  }

  /** Another type of a polymorphic field is another class in the game. */
  #changesType({ path, live, before, after }: Place): boolean {
    const key = this.#host.options.create && path !== this.#path && this.#nodeAt(path).polymorphic?.tagKey;
    const was = key && (childOf(before, key) ?? fieldOf(live, key));
    return !!key && was !== undefined && was !== childOf(after, key);
  }

  #create({ path, after }: Place): unknown {
    if (isPlain(after)) return after;
    const made = this.#isInstance(path) ? this.#host.options.create?.(path, after) : undefined;
    const live = isLive(made) && !Object.isFrozen(made) ? made : isArray(after) ? [] : {};
    // The new value is told of as a whole.
    const told = this.#applied.length;
    if (isLiveList(live) && isArray(after)) this.#updateList(path, live, undefined, after);
    else if (isObject(after)) this.#updateObject(path, live as Live, undefined, after);
    this.#applied.length = told;
    return live;
  }

  #destroy(path: string, live: unknown): void {
    if (isLive(live) && !Object.isFrozen(live) && this.#isInstance(path)) this.#host.options.destroy?.(path, live);
  }

  #updateObject(path: string, live: Live, before: JsonObject | undefined, after: JsonObject): Live {
    const displaced = this.#displaced.get(live) ?? new Map<string, Json | undefined>();
    this.#displaced.set(live, displaced);
    const set = (key: string, old: Json | undefined, value: Json): void => {
      const current = fieldOf(live, key);
      const next = this.#update({ path: childPointer(path, key), live: current, before: old, after: value });
      if (next !== current) live[key] = next;
    };
    for (const [key, value] of Object.entries(after)) {
      const old = childOf(before, key);
      if (old === value || key === '__proto__') continue;
      const place = childPointer(path, key);
      this.#guard(place, () => {
        if (before && old === undefined) displaced.set(key, this.#read(fieldOf(live, key), place));
        set(key, old, value);
      });
    }
    for (const [key, old] of Object.entries(before ?? {})) {
      if (Object.hasOwn(after, key) || key === '__proto__') continue;
      const place = childPointer(path, key);
      this.#guard(place, () => {
        const fallback = displaced.get(key) ?? this.#nodeAt(place).get('default');
        if (fallback !== undefined) return set(key, old, fallback);
        if (!Object.hasOwn(live, key)) return;
        const gone = live[key];
        delete live[key];
        this.#destroy(place, gone);
        this.#applied.push([place, undefined]);
      });
    }
    return live;
  }

  #updateList(path: string, live: unknown[], before: JsonArray | undefined, after: JsonArray): unknown[] {
    // A copy, since `create` and `destroy` may change the list themselves, as `addChild` does.
    const old = Array.from(live);
    const bound = this.#lists.get(after);
    const next =
      bound && isSameItem(before, after)
        ? this.#editedList(path, bound, locate(bound, live), old, after)
        : this.#overwrittenList(path, adopt(bound, after, live), old, after);
    for (const [index, item] of next.entries()) if (item !== live[index]) live[index] = item;
    if (Array.isArray(live)) live.length = next.length;
    return live;
  }

  /** The game's list with the document's change. What the game has dropped, added or sorted stays so. */
  #editedList(path: string, bound: BoundList, positions: Pairs, old: unknown[], after: JsonArray): unknown[] {
    const { items } = bound;
    // An item whose instance could not be made counts as new, so that its next edit tries again.
    const pairs = pairVersions(items, after).map((pair, index) =>
      bound.instances[pair ?? -1] === undefined && items[pair ?? -1] !== after[index] ? undefined : pair,
    );
    const instances = after.map((value, index) => {
      const pair = pairs[index];
      if (pair === undefined) return this.#updateItem(path, index, undefined, undefined, value);
      const position = positions[pair];
      if (position === undefined) return bound.instances[pair];
      return value === items[pair] ? old[position] : this.#updateItem(path, index, old[position], items[pair], value);
    });
    this.#lists.bind(after, instances);
    const isMoved = pairs.some((pair, index) => pair !== undefined && pair !== index);
    if (!isMoved && after.length === items.length && !pairs.includes(undefined)) {
      positions.forEach((position, index) => position !== undefined && (old[position] = instances[index]));
      return old;
    }
    invertPairs(pairs, items.length).forEach((kept, index) => {
      if (kept === undefined) this.#destroy(childPointer(path, index), old[positions[index] ?? -1]);
    });
    if (isMoved || after.length < items.length) this.#applied.push([path, after]);
    return mergeOrder(pairs, positions, old.length)
      .map(({ changed, target }) => (changed === undefined ? old[target!] : instances[changed]))
      .filter((item) => item !== undefined);
  }

  /** The game's list when the document wins, as at the start. */
  #overwrittenList(path: string, positions: Pairs, old: unknown[], after: JsonArray): unknown[] {
    const instances = after.map((value, at) => this.#updateItem(path, at, old[positions[at] ?? -1], undefined, value));
    this.#lists.bind(after, instances);
    invertPairs(positions, old.length).forEach((kept, position) => {
      if (kept === undefined) this.#destroy(childPointer(path, position), old[position]);
    });
    if (after.length < old.length) this.#applied.push([path, after]);
    return instances.filter((item) => item !== undefined);
  }

  #updateItem(list: string, index: number, live: unknown, before: Json | undefined, after: Json): unknown {
    const place = { path: childPointer(list, index), live, before, after };
    let item = live;
    this.#guard(place.path, () => (item = this.#update(place)));
    return item;
  }
}
