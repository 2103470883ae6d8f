import { fault, say } from '../../../core/model/message.js';
import { isArray, isObject, type Json, type JsonObject } from '../../../core/model/json.js';
import {
  childOf,
  childPointer,
  formatPointer,
  isIndex,
  parentPointer,
  parsePointer,
  valueAt,
} from '../../../core/model/pointer.js';
import type { Edit } from './edit.js';
import { inheritIdentity, isContainer } from '../../../core/model/snapshot/identity.js';
import {
  contentOf,
  copyDigits,
  exactAt,
  exactValueAt,
  noteDigits,
  objectOf,
  rounded,
  spliceExact,
  toExact,
  type ExactJson,
} from '../../../core/model/snapshot/long-integers.js';
import { noteRevision } from './revision.js';

type Root = Json | undefined;
type Exact = ExactJson | undefined;
type Container = Json[] | Record<string, Json>;

/** A copy of an object or list that nobody has seen yet, and that edits may therefore change in place. */
interface Unsealed {
  readonly source: object;
  readonly unsealedChildren: Container[];
  /** The keys that have another value. Absent once keys have come or gone. */
  changedKeys?: Set<string>;
}

/**
 * Applies edits to an immutable value. It copies a container when the first edit goes into it, and freezes it when it is
 * read. So ten thousand edits of one list copy that list once. An edit that is refused changes nothing.
 */
export class WorkingCopy {
  readonly #unsealed = new Map<unknown, Unsealed>();
  #root: Root;

  constructor(root?: Json) {
    this.#root = root;
  }

  read(path = ''): Root {
    return rounded(this.readExact(path));
  }

  readExact(path: string): Exact {
    const value = exactValueAt(this.#root, path);
    this.#seal(value);
    return value;
  }

  require(path: string): ExactJson {
    const value = this.readExact(path);
    if (value === undefined) throw fault(RangeError, say('There is nothing at {+path}.', { path: path || 'the root' }));
    return value;
  }

  /** Turns JSON Patch's `-` into the index past the end of its list, as that is once the value at `without` is taken out. */
  resolveEnd(pointer: string, without?: string): string {
    if (parsePointer(pointer).at(-1) !== '-') return pointer;
    const root = without === undefined ? this.#root : applyAll(this.read(), [{ op: 'remove', path: without }]);
    const parent = valueAt(root, parentPointer(pointer));
    return isArray(parent) ? childPointer(parentPointer(pointer), parent.length) : pointer;
  }

  /** Returns the edit that takes this one back. */
  apply(edit: Edit): Edit {
    const { path } = edit;
    switch (edit.op) {
      case 'set':
        return { op: 'set', path, ...held(this.#replace(path, toExact(edit.value, edit.digits))) };
      case 'add': {
        const displaced = this.#add(path, toExact(edit.value, edit.digits), edit.position);
        return displaced !== undefined || path === ''
          ? { op: 'set', path, ...held(displaced) }
          : { op: 'remove', path };
      }
      case 'remove':
        return { op: 'add', path, ...held(this.require(path)), position: this.#remove(path) };
      case 'move':
        return this.#move(edit);
    }
  }

  #move({ from, path, position, leave }: Edit & { op: 'move' }): Edit {
    const [before, value] = [this.read(), this.require(from)];
    try {
      const oldPosition = leave === undefined ? this.#remove(from) : void this.#replace(from, leave);
      return { op: 'move', from: path, path: from, position: oldPosition, leave: this.#add(path, value, position) };
    } catch (error) {
      this.#unsealed.clear();
      this.#root = before;
      throw error;
    }
  }

  /** Returns the value that was there. */
  #replace(path: string, value: Exact): Exact {
    const old = this.readExact(path);
    if (path === '') this.#root = rounded(value);
    else {
      const { key } = this.#placeOf(path);
      this.#put(this.#unseal(parentPointer(path)), key, value!);
    }
    return old;
  }

  /** Returns the value that it overwrote. */
  #add(path: string, value: ExactJson, position?: number): Exact {
    if (path === '') return this.#replace(path, value);
    const { parent, key } = this.#placeOf(path);
    if (isArray(parent)) {
      if (!isIndex(key) || Number(key) > parent.length) {
        throw fault(RangeError, say('There is no place {path} in a list of {count}.', { path, count: parent.length }));
      }
      spliceExact(this.#resizable(parentPointer(path)), Number(key), value);
    } else if (position === undefined || Object.hasOwn(parent, key)) return this.#replace(path, value);
    else this.#rebuild(parentPointer(path), (entries) => entries.toSpliced(position, 0, [key, value]));
    return undefined;
  }

  /** Returns the position that a key had among its object's keys. */
  #remove(path: string): number | undefined {
    if (path === '') return void this.#replace(path, undefined);
    const { parent, key } = this.#placeOf(path);
    if (isArray(parent)) return void spliceExact(this.#resizable(parentPointer(path)), Number(key));
    const position = Object.keys(parent).indexOf(key);
    this.#rebuild(parentPointer(path), (entries) => entries.toSpliced(position, 1));
    return position;
  }

  #placeOf(path: string): { parent: readonly Json[] | JsonObject; key: string } {
    const keys = parsePointer(path);
    for (let depth = 0, parent = this.#root; ; parent = childOf(parent, keys[depth++]!)) {
      if (!isArray(parent) && !isObject(parent)) {
        const place = formatPointer(keys.slice(0, depth)) || 'the root';
        throw fault(
          RangeError,
          say('{path} has no parent: there is no object or list at {+parent}.', { path, parent: place }),
        );
      }
      if (depth === keys.length - 1) return { parent, key: keys[depth]! };
    }
  }

  #rebuild(path: string, change: (entries: [string, ExactJson][]) => [string, ExactJson][]): void {
    const old = this.read(path) as JsonObject;
    const entries = change(Object.keys(old).map((key) => [key, exactAt(old, key)!]));
    this.#replace(path, inheritIdentity(objectOf(entries), old));
  }

  #resizable(path: string): Json[] {
    const list = this.#unseal(path);
    this.#unsealed.get(list)!.changedKeys = undefined;
    return list as Json[];
  }

  /** The container at a path, ready to be changed in place. */
  #unseal(path: string): Container {
    let container = (this.#root = this.#copyOf(this.#root as Container));
    for (const key of parsePointer(path)) {
      const old = childOf(container, key) as Container;
      const child = this.#copyOf(old);
      if (child !== old) {
        this.#put(container, key, child);
        this.#unsealed.get(container)!.unsealedChildren.push(child);
      }
      container = child;
    }
    return container;
  }

  #copyOf(source: Container): Container {
    if (this.#unsealed.has(source)) return source;
    const copy = inheritIdentity(copyDigits(Array.isArray(source) ? [...source] : { ...source }, source), source);
    this.#unsealed.set(copy, { source, unsealedChildren: [], changedKeys: new Set() });
    return copy;
  }

  #put(container: Container, key: string, exact: ExactJson): void {
    const value = rounded(exact);
    noteDigits(container, key, typeof exact === 'bigint' ? String(exact) : undefined);
    const unsealed = this.#unsealed.get(container)!;
    if (Object.hasOwn(container, key)) {
      (container as Record<string, Json>)[key] = value;
      unsealed.changedKeys?.add(key);
    } else {
      // Defined and not assigned, so that "__proto__" stays data.
      Object.defineProperty(container, key, { value, writable: true, enumerable: true, configurable: true });
      unsealed.changedKeys = undefined;
    }
  }

  #seal(value: unknown): void {
    const unsealed = isContainer(value) && this.#unsealed.get(value);
    if (!unsealed) return;
    this.#unsealed.delete(value);
    for (const child of unsealed.unsealedChildren) this.#seal(child);
    Object.freeze(value);
    if (unsealed.changedKeys) noteRevision(unsealed.source, value, unsealed.changedKeys);
  }
}

/** The value of an inverse edit. No draft stores that, so an object or list need not be searched for its digits. */
function held<Value extends Root>(value: Value | bigint): ReturnType<typeof contentOf<Value>> {
  return typeof value === 'bigint' ? contentOf<Value>(value) : { value };
}

export function applyAll(root: Root, edits: readonly Edit[]): Root {
  const copy = new WorkingCopy(root);
  for (const edit of edits) copy.apply(edit);
  return copy.read();
}
