import { isArray, jsonEqual, type Issue, type Json, type JsonSchema } from '../../foundation/model/json.js';
import { Listeners } from '../../foundation/model/listeners.js';
import { childPointer, isWithin, parentPointer, parsePointer, valueAt } from '../../foundation/model/pointer.js';
import { DocumentSchema } from './document-schema.js';
import { applyEdit, requireValue, type Edit } from './edit.js';
import { followPointer } from './follow.js';
import { History, mergeSets, type Reversible } from './history.js';
import { toSnapshot } from './snapshot.js';

/** Edits that make one undo step. Whichever of the two is called first counts. */
export interface Gesture {
  commit(): void;
  cancel(): void;
  /** @internal False once it has ended, also with an outer gesture or because the data was replaced. */
  isOpen(): boolean;
}

/** What `watch` tells. With `state` and `schema` the value is as it was. */
export interface DocumentChange {
  readonly cause: 'edit' | 'undo' | 'redo' | 'cancel' | 'reset' | 'schema' | 'state';
  /** In the order applied. A reset has none: everything may have changed. */
  readonly edits: readonly Edit[];
}

/** What a gesture goes back to when it is cancelled. */
interface Mark {
  readonly value: Json | undefined;
  readonly selection: readonly string[];
  readonly editCount: number;
}

/** How far a framework's write-back may lag behind a gesture, in edits. */
const REMEMBERED_VALUES = 120;

/** A JSON value with undo, a selection and validation. Every editor reads and writes one, at a JSON Pointer. */
export class EditorDocument {
  /** @internal */
  readonly schemas: DocumentSchema;
  readonly #listeners = new Listeners<DocumentChange>();
  #value: Json | undefined;
  #saved: Json | undefined;
  #selection: readonly string[] = [];
  #history = new History();
  /** The running gestures, outermost first, and what they have done. */
  #marks: Mark[] = [];
  #pending: Reversible[] = [];
  #gestureValues: (Json | undefined)[] = [];

  /** It copies `value`. With none, the document is empty until its root is set. */
  constructor(value?: unknown, { schema }: { schema?: JsonSchema } = {}) {
    this.#value = this.#saved = value === undefined ? undefined : toSnapshot(value);
    this.schemas = new DocumentSchema(schema, () => this.#emit('schema'));
  }

  /** An immutable snapshot. Branches that an edit does not touch keep their identity. */
  get value(): Json | undefined {
    return this.#value;
  }

  get selection(): readonly string[] {
    return this.#selection;
  }

  /** What is wrong with the value. It is worked out when read, and only for what has changed. */
  get issues(): readonly Issue[] {
    return this.schemas.issuesOf(this.#value);
  }

  /** Whether the value differs from the one last saved. */
  get dirty(): boolean {
    return !jsonEqual(this.#value, this.#saved);
  }

  get canUndo(): boolean {
    return this.#history.nextUndo !== undefined;
  }

  get canRedo(): boolean {
    return this.#history.nextRedo !== undefined;
  }

  get(pointer: string): Json | undefined {
    return valueAt(this.#value, pointer);
  }

  /** Replaces an item or adds a key. An equal value does nothing. */
  set(pointer: string, value: unknown): void {
    const current = this.get(pointer);
    if (current === undefined) return this.insert(pointer, value);
    const snapshot = toSnapshot(value, pointer, current);
    if (snapshot !== current) this.#edit({ op: 'set', path: pointer, value: snapshot });
  }

  /** Adds a key, or an item before the one at `pointer`. The index `-` is the end of a list. */
  insert(pointer: string, value: unknown): void {
    const path = resolveEnd(this.#value, pointer);
    this.#edit({ op: 'add', path, value: toSnapshot(value, path) });
  }

  remove(pointer: string): void {
    this.#edit({ op: 'remove', path: pointer });
  }

  /** As in JSON Patch, `to` counts as if the value had already been taken out. */
  move(from: string, to: string): void {
    requireValue(this.#value, from);
    if (from === to) return;
    if (isWithin(to, from)) throw new RangeError(`${from || 'The root'} cannot move into itself, to ${to}.`);
    const path = to.endsWith('/-') ? resolveEnd(applyEdit(this.#value, { op: 'remove', path: from }).root, to) : to;
    this.#edit({ op: 'move', from, path });
  }

  copy(from: string, to: string): void {
    this.insert(to, requireValue(this.#value, from));
  }

  /** Makes the edits until `commit` one undo step. A nested gesture joins the outer, and cancels only its own edits. */
  begin(label = ''): Gesture {
    const mark: Mark = { value: this.#value, selection: this.#selection, editCount: this.#pending.length };
    this.#marks.push(mark);
    return {
      isOpen: () => this.#marks.includes(mark),
      commit: () => {
        if (this.#close(mark) && this.#finishStep(mark, label)) this.#emit('state');
      },
      cancel: () => {
        if (!this.#close(mark)) return;
        const undone = this.#pending.splice(mark.editCount);
        this.#value = mark.value;
        this.#selection = mark.selection;
        this.#finishStep(mark, label);
        this.#emit('cancel', inversesOf(undone));
      },
    };
  }

  /** Ignored during a gesture. */
  undo(): void {
    const step = this.#marks.length === 0 && this.#history.undo();
    if (step) this.#replay('undo', inversesOf(step.edits), step.selectionBefore);
  }

  redo(): void {
    const step = this.#marks.length === 0 && this.#history.redo();
    if (!step) return;
    const edits = step.edits.map(({ edit }) => edit);
    this.#replay('redo', edits, step.selectionAfter);
  }

  select(pointers: readonly string[]): void {
    if (!isArray(pointers)) throw new TypeError('select() takes a list of JSON Pointers.');
    pointers.forEach(parsePointer);
    const selection = [...new Set(pointers)];
    if (jsonEqual(selection, this.#selection)) return;
    this.#selection = Object.freeze(selection);
    this.#emit('state');
  }

  /**
   * Calls back with the value when it, the selection, `dirty`, `canUndo`, `canRedo` or the schema changes. With `path`,
   * it calls back with that branch, and only when that has changed. Returns the function that unsubscribes.
   */
  subscribe(listener: (value: Json | undefined) => void, { path }: { path?: string } = {}): () => void {
    const read = (): unknown =>
      path === undefined ? [this.#value, this.#selection, this.dirty, this.canUndo, this.canRedo] : this.get(path);
    let last = read();
    return this.watch(({ cause }) => {
      const before = last;
      last = read();
      if (!jsonEqual(before, last) || (cause === 'schema' && path === undefined)) listener(this.get(path ?? ''));
    });
  }

  /** The text of the file. */
  serialize(): string {
    return this.#value === undefined ? '' : `${JSON.stringify(this.#value, null, 2)}\n`;
  }

  /** Clears `dirty`. A save that took time passes the value that it wrote, so that later edits still count. */
  markSaved(value: unknown = this.#value): void {
    this.#saved = value === undefined ? undefined : toSnapshot(value, '', this.#value);
    this.#emit('state');
  }

  /** @internal Like `subscribe`, with what happened. */
  watch(listener: (change: DocumentChange) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** @internal Replaces the data, which then counts as saved. Gestures end, and the history and selection clear. */
  reset(value: unknown): void {
    this.#value = this.#saved = value === undefined ? undefined : toSnapshot(value, '', this.#value);
    this.#history = new History();
    this.#selection = [];
    this.#marks = [];
    this.#pending = [];
    this.#gestureValues = [];
    this.#emit('reset');
  }

  /** @internal Whether `value` is what the branch holds, or held earlier in the running gesture. */
  isEcho(value: unknown, path = ''): boolean {
    const snapshot = toSnapshot(value, '', this.get(path));
    return [this.#value, ...this.#gestureValues].some((root) => jsonEqual(valueAt(root, path), snapshot));
  }

  #edit(edit: Edit): void {
    const before = this.#value;
    const { root, inverse } = applyEdit(before, edit);
    const mark: Mark = { value: before, selection: this.#selection, editCount: 0 };
    this.#value = root;
    const selection = this.#selection.flatMap((pointer) => followPointer(pointer, edit, before, root) ?? []);
    if (!jsonEqual(selection, this.#selection)) this.#selection = Object.freeze(selection);
    this.#pending.push({ edit, inverse });
    if (this.#gestureValues.push(before) > REMEMBERED_VALUES) this.#gestureValues.shift();
    this.#finishStep(mark, '');
    this.#emit('edit', [edit]);
  }

  /** Ends a gesture and those inside it. False if it had ended already. */
  #close(mark: Mark): boolean {
    const depth = this.#marks.indexOf(mark);
    if (depth >= 0) this.#marks.length = depth;
    return depth >= 0;
  }

  /** Once no gesture runs, turns the pending edits into an undo step, unless they came to nothing. */
  #finishStep(start: Mark, label: string): boolean {
    if (this.#marks.length > 0) return false;
    const edits = mergeSets(this.#pending.splice(0));
    this.#gestureValues = [];
    // Swapping two equal items leaves the value as it was, like a drag that comes back to its start.
    if (jsonEqual(start.value, this.#value)) return false;
    this.#history.add({ label, edits, selectionBefore: start.selection, selectionAfter: this.#selection });
    return true;
  }

  #replay(cause: 'undo' | 'redo', edits: readonly Edit[], selection: readonly string[]): void {
    this.#value = edits.reduce((root, edit) => applyEdit(root, edit).root, this.#value);
    this.#selection = selection;
    this.#emit(cause, edits);
  }

  #emit(cause: DocumentChange['cause'], edits: readonly Edit[] = []): void {
    this.#listeners.emit({ cause, edits });
  }
}

function inversesOf(edits: readonly Reversible[]): Edit[] {
  return edits.map(({ inverse }) => inverse).reverse();
}

/** Turns JSON Patch's `-` into the index past the end of its list. */
function resolveEnd(root: Json | undefined, pointer: string): string {
  const parent = pointer.endsWith('/-') ? valueAt(root, parentPointer(pointer)) : undefined;
  return isArray(parent) ? childPointer(parentPointer(pointer), parent.length) : pointer;
}
