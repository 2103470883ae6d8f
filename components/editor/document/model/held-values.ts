import { isArray, isObject, jsonEqual, type Json } from '../../../core/model/json.js';
import { childOf, parentPointer, valueAt } from '../../../core/model/pointer.js';
import type { EditorDocument } from './editor-document.js';
import { followPointers } from './follow.js';
import { toSnapshot } from '../../../core/model/snapshot/snapshot.js';

export interface Write {
  readonly path: string;
  /** With none, the property is left out. */
  readonly value: Json | undefined;
}

/**
 * The values that a drag has taken hold of. A drag works from the document as it was at the press, while code may go on
 * editing it. This takes the drag's writes to where each value is by now, and keeps what code has changed inside it.
 */
export class HeldValues {
  readonly #store: EditorDocument;
  readonly #rootAtPress: Json | undefined;
  /** Where each value is in `#root`, by its path at the press. One that is gone has no entry. */
  #places: Map<string, string>;
  #root: Json | undefined;
  /** What the drag last wanted, by the path at the press. */
  readonly #wanted = new Map<string, Json | undefined>();

  constructor(store: EditorDocument, paths: readonly string[]) {
    this.#store = store;
    this.#root = this.#rootAtPress = store.value;
    // A default is not in the document yet, so it goes by what holds it.
    const stored = (path: string): string =>
      path === '' || store.get(path) !== undefined ? path : stored(parentPointer(path));
    this.#places = new Map(paths.map(stored).map((path) => [path, path]));
  }

  /** Whether code has taken them all away. */
  get areGone(): boolean {
    this.follow();
    return this.#places.size === 0;
  }

  /** Where they are now. */
  get paths(): string[] {
    this.follow();
    return [...this.#places.values()];
  }

  /** Catches up with the document. True if a value has moved or gone. */
  follow(): boolean {
    const [before, root] = [this.#root, this.#store.value];
    if (root === before) return false;
    const old = [...this.#places];
    const paths = followPointers([...this.#places.values()], before, root);
    this.#root = root;
    this.#places = new Map(
      old.flatMap(([key], index) => {
        const path = paths[index];
        return path === undefined || (valueAt(root, path) ?? null) === null ? [] : [[key, path]];
      }),
    );
    return old.some(([key, path]) => this.#places.get(key) !== path);
  }

  /**
   * Makes one step of the drag, as one change.
   * @param writes At or below the held paths, as they were at the press.
   * @param apply Stores one of them.
   */
  write(writes: readonly Write[], apply: (store: EditorDocument, path: string, value: Json | undefined) => void): void {
    const store = this.#store;
    this.follow();
    store.batch(() => {
      for (const { path: key, value } of writes) {
        const path = this.#pathOf(key);
        if (path === undefined) continue;
        const last = this.#wanted.has(key) ? this.#wanted.get(key) : valueAt(this.#rootAtPress, key);
        const wanted = value === undefined ? undefined : toSnapshot(value, path);
        this.#wanted.set(key, wanted);
        if (!jsonEqual(wanted, last)) apply(store, path, merged(store.get(path), last, wanted));
      }
      // Before any listener hears of the step, and edits in turn.
      this.#root = store.value;
    });
  }

  #pathOf(pathAtPress: string): string | undefined {
    let held = pathAtPress;
    while (held !== '' && !this.#places.has(held)) held = parentPointer(held);
    return this.#places.get(held)?.concat(pathAtPress.slice(held.length));
  }
}

/** `current` with the changes that lead from `before` to `after`. */
function merged(current: Json | undefined, before: Json | undefined, after: Json | undefined): Json | undefined {
  if (jsonEqual(before, after)) return current;
  if (jsonEqual(before, current)) return after;
  const child = (key: string): Json | undefined =>
    merged(childOf(current, key), childOf(before, key), childOf(after, key));
  if (isObject(current) && isObject(before) && isObject(after)) {
    const entries = Object.keys({ ...current, ...after }).map((key) => [key, child(key)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  const isAlike = (list: Json | undefined): boolean => isArray(list) && isArray(after) && list.length === after.length;
  return isArray(after) && isAlike(before) && isAlike(current) ? after.map((_, index) => child(String(index))!) : after;
}
