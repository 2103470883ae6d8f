import { isArray, jsonEqual, type Issue, type Json, type JsonSchema } from '../../foundation/model/json.js';
import { Listeners } from '../../foundation/model/listeners.js';
import { childPointer, isWithin, parentPointer, parsePointer, valueAt } from '../../foundation/model/pointer.js';
import { DocumentSchema } from './document-schema.js';
import { applyAll, applyEdit, requireValue, resolveEnd, type Edit } from './edit.js';
import { fileText } from './file-text.js';
import { followPointer } from './follow.js';
import { editsOf, History, mergeSets, type Reversible } from './history.js';
import { parseJson } from './json-text.js';
import { snapshotsEqual } from './revision.js';
import { withoutWatched } from './shown-value.js';
import { toSnapshot } from './snapshot.js';

/** Edits that make one undo step. Whichever of the two is called first counts. */
export interface Gesture {
  commit(): void;
  cancel(): void;
  /** @internal False once it has ended, also with an outer gesture or because the data was replaced. */
  isOpen(): boolean;
}

/** What `watch` tells. With `state` and `schema` the value is as it was, and `live` shows what a watched game did. */
export interface DocumentChange {
  readonly cause: 'edit' | 'undo' | 'redo' | 'cancel' | 'live' | 'reset' | 'schema' | 'state';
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

/** All of an `EditorDocument` but the code for schemas and for a file's layout, which an element loads when it needs them. */
export class DocumentStore {
  /** @internal */
  readonly schemas: DocumentSchema;
  readonly #listeners = new Listeners<DocumentChange>();
  #value: Json | undefined;
  /** The value with what a watched game has changed. The history, `dirty` and the file go by the other. */
  #shown: Json | undefined;
  /** The value behind each shown one, for `markSaved`. */
  readonly #behind = new WeakMap<object, Json | undefined>();
  #saved: Json | undefined;
  #selection: readonly string[] = [];
  #history = new History();
  /** The running gestures, outermost first, and what they have done. */
  #marks: Mark[] = [];
  #pending: Reversible[] = [];
  #gestureValues: (Json | undefined)[] = [];

  constructor(value?: unknown, schema?: JsonSchema) {
    this.#value = this.#shown = this.#saved = value === undefined ? undefined : toSnapshot(value);
    this.schemas = new DocumentSchema(schema, (cause) => this.#emit(cause));
  }

  /** An immutable snapshot. Branches that an edit does not touch keep their identity. */
  get value(): Json | undefined {
    if (this.#shown !== this.#value && this.#shown instanceof Object) this.#behind.set(this.#shown, this.#value);
    return this.#shown;
  }

  /** @internal The value that is saved: without what a watched game has changed. */
  get ownValue(): Json | undefined {
    return this.#value;
  }

  /** @internal The edits in force, oldest first, from which `fileText` makes the text. */
  get edits(): Edit[] {
    return [...this.#history.edits, ...editsOf({ edits: this.#pending })];
  }

  get selection(): readonly string[] {
    return this.#selection;
  }

  /** What is wrong with the value. It is worked out when read, and only for what has changed. */
  get issues(): readonly Issue[] {
    return this.schemas.issuesOf(this.#value, 'now');
  }

  /** @internal For drawing after every edit: what a library such as zod finds follows when the user pauses. */
  get shownIssues(): readonly Issue[] {
    return this.schemas.issuesOf(this.#value, 'pause');
  }

  /** Whether the value differs from the one last saved. */
  get dirty(): boolean {
    return !snapshotsEqual(this.#saved, this.#value);
  }

  get canUndo(): boolean {
    return this.#history.nextUndo !== undefined;
  }

  get canRedo(): boolean {
    return this.#history.nextRedo !== undefined;
  }

  get(pointer: string): Json | undefined {
    return valueAt(this.#shown, pointer);
  }

  /** Replaces an item or adds a key. An equal value does nothing. */
  set(pointer: string, value: unknown): void {
    const current = this.get(pointer);
    if (current === undefined) return this.insert(pointer, value);
    const snapshot = toSnapshot(value, pointer, current);
    const saved = valueAt(this.#value, pointer);
    const kept = typeof snapshot === 'object' ? withoutWatched(snapshot, current, saved) : snapshot;
    if (snapshot === current && kept === saved) return;
    this.#edit({ op: 'set', path: pointer, value: kept }, { op: 'set', path: pointer, value: snapshot });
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
    const value = requireValue(this.#value, from);
    // The copy is not needed, but making it refuses what would lie too deep.
    if (parsePointer(to).length > parsePointer(from).length) toSnapshot(value, to);
    if (from === to) return;
    if (isWithin(to, from)) throw new RangeError(`${from || 'The root'} cannot move into itself, to ${to}.`);
    const path = to.endsWith('/-') ? resolveEnd(applyEdit(this.#value, { op: 'remove', path: from }).root, to) : to;
    this.#edit({ op: 'move', from, path });
  }

  /** @internal Gives a property another key, in the same place among the others. */
  rename(from: string, key: string): void {
    const parent = parentPointer(from);
    const position = Object.keys(this.get(parent) ?? {}).indexOf(parsePointer(from).at(-1) ?? '');
    this.#edit({ op: 'move', from, path: childPointer(parent, key), position });
  }

  copy(from: string, to: string): void {
    const path = resolveEnd(this.#value, to);
    this.#edit({ op: 'add', path, value: toSnapshot(requireValue(this.#value, from), path), copyOf: from });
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
        const edits = undone.map((each) => each.shownInverse ?? each.inverse).reverse();
        this.#moveTo(mark.value, edits);
        this.#selection = mark.selection;
        this.#finishStep(mark, label);
        this.#emit('cancel', edits);
      },
    };
  }

  /** Ignored during a gesture. */
  undo(): void {
    const step = this.#marks.length === 0 && this.#history.undo();
    if (step) this.#replay('undo', step.edits.map(({ inverse }) => inverse).reverse(), step.selectionBefore);
  }

  redo(): void {
    const step = this.#marks.length === 0 && this.#history.redo();
    if (step) this.#replay('redo', editsOf(step), step.selectionAfter);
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
      path === undefined
        ? [this.#shown, this.#selection, this.dirty, this.canUndo, this.canRedo, this.schemas.lateResults]
        : this.get(path);
    let last = read();
    return this.watch(({ cause }) => {
      const before = last;
      last = read();
      if (!jsonEqual(before, last) || (cause === 'schema' && path === undefined)) listener(this.get(path ?? ''));
    });
  }

  /** The text of the file. After `fromText`, only what was edited differs from that text. */
  serialize(): string {
    return this.#value === undefined ? '' : fileText(this.#value, this.edits);
  }

  /** Clears `dirty`. A save that took time passes the value that it wrote, so that later edits still count. */
  markSaved(value: unknown = this.#value): void {
    const written = this.#behind.get(value as object) ?? value;
    this.#saved = written === undefined ? undefined : toSnapshot(written, '', this.#value);
    this.#emit('state');
  }

  /** @internal Like `subscribe`, with what happened. */
  watch(listener: (change: DocumentChange) => void): () => void {
    return this.#listeners.add(listener);
  }

  /**
   * @internal Replaces the data, which then counts as saved. Gestures end, and the history and selection clear.
   * `text` gives the layout.
   */
  reset(value: unknown, text?: string): void {
    this.#value = this.#shown = this.#saved = value === undefined ? undefined : toSnapshot(value, '', this.#value);
    this.#history = new History(text === undefined ? undefined : { op: 'set', path: '', value: this.#value, text });
    this.#selection = [];
    this.#marks = [];
    this.#pending = [];
    this.#gestureValues = [];
    this.#emit('reset');
  }

  /** @internal Replaces the data and its layout with a file's text, as one undo step. */
  setText(text: string): void {
    this.#edit({ op: 'set', path: '', value: toSnapshot(parseJson(text), '', this.#value), text });
  }

  /** @internal Shows plain values that a game has changed, except those that the running gesture has touched. */
  showLive(changes: readonly Edit[], beforeTelling?: () => void): void {
    const touched = [...new Set(this.#pending.map(({ edit }) => edit.path))];
    const edits = changes.filter(({ path }) => !touched.some((branch) => isWithin(path, branch)));
    this.#shown = applyAll(this.#shown, edits);
    beforeTelling?.();
    if (edits.length > 0) this.#emit('live', edits);
  }

  /** @internal Shows the document's own value again. */
  hideLive(): void {
    if (this.#shown !== this.#value) this.showLive([{ op: 'set', path: '', value: this.#value }]);
  }

  /** @internal Whether `value` is what the branch holds, or held earlier in the running gesture. */
  isEcho(value: unknown, path = ''): boolean {
    if (this.#shown === undefined && this.#gestureValues.length === 0) return false;
    const snapshot = toSnapshot(value, '', this.get(path));
    return [this.#shown, ...this.#gestureValues].some((root) => jsonEqual(valueAt(root, path), snapshot));
  }

  #edit(edit: Edit, shownEdit = edit): void {
    const before = this.#value;
    const { root, inverse } = applyEdit(before, edit);
    const shown = this.#shown === before ? undefined : applyEdit(this.#shown, shownEdit);
    if (this.#gestureValues.push(this.#shown) > REMEMBERED_VALUES) this.#gestureValues.shift();
    const mark: Mark = { value: before, selection: this.#selection, editCount: 0 };
    this.#value = root;
    this.#shown = shown ? shown.root : root;
    // Replacing a plain value moves nothing, and an edit of thousands of selected items makes thousands of those.
    if (inverse.op !== 'set' || edit.op !== 'set' || typeof inverse.value === 'object') {
      const selection = this.#selection.flatMap((pointer) => followPointer(pointer, edit, before, root) ?? []);
      if (!jsonEqual(selection, this.#selection)) this.#selection = Object.freeze(selection);
    }
    this.#pending.push({ edit, inverse, shownInverse: shown?.inverse });
    this.#finishStep(mark, '');
    this.#emit('edit', [shownEdit]);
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
    if (snapshotsEqual(start.value, this.#value)) return false;
    this.#history.add({ label, edits, selectionBefore: start.selection, selectionAfter: this.#selection });
    return true;
  }

  #replay(cause: 'undo' | 'redo', edits: readonly Edit[], selection: readonly string[]): void {
    this.#moveTo(applyAll(this.#value, edits), edits);
    this.#selection = selection;
    this.#emit(cause, edits);
  }

  #moveTo(value: Json | undefined, shownEdits: readonly Edit[]): void {
    this.#shown = this.#shown === this.#value ? value : applyAll(this.#shown, shownEdits);
    this.#value = value;
  }

  #emit(cause: DocumentChange['cause'], edits: readonly Edit[] = []): void {
    this.#listeners.emit({ cause, edits });
  }
}
