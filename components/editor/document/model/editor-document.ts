import { fault, say } from '../../../core/model/message.js';
import { isArray, jsonEqual, type Issue, type Json, type JsonSchema } from '../../../core/model/json.js';
import { Listeners } from '../../../core/model/listeners.js';
import { childPointer, isWithin, parentPointer, parsePointer } from '../../../core/model/pointer.js';
import { ancestorsOf } from './ancestors.js';
import type { DocumentChange, Gesture, UserGesture } from './change.js';
import { DocumentSchema } from '../schema/document-schema.js';
import { setEdit, type Edit } from './edit.js';
import { fileText } from '../text/file-text.js';
import { followEdits, followPointers } from './follow.js';
import { editsOf, History, mergeSets, type Reversible } from './history.js';
import { isContainer } from '../../../core/model/snapshot/identity.js';
import { parseJson, parseOwnText } from '../../../core/load/model/json-text.js';
import { KnownDigits, snapshotBeside } from './known-digits.js';
import {
  agreesWith,
  contentOf,
  exactValueAt,
  isLong,
  rounded,
  type ExactJson,
} from '../../../core/model/snapshot/long-integers.js';
import { carryOver, narrowestSet } from './merge.js';
import { OpenGestures, type Mark, type Start } from './open-gestures.js';
import { snapshotsEqual } from './revision.js';
import { DocumentValues } from './shown-value.js';
import { toSnapshot } from '../../../core/model/snapshot/snapshot.js';
import { applyAll } from './working-copy.js';

export type { DocumentChange, Gesture };

/** Edits that are made, but not yet told of. */
interface Batch {
  readonly start: Start;
  readonly shownEdits: Edit[];
  /** The value that the selection's pointers count in, and the edits since then that may have moved them. */
  selectedIn: Json | undefined;
  unfollowed: Edit[];
}

/** How far a framework's write-back may lag behind a gesture, in edits. */
const REMEMBERED_VALUES = 120;

/** A JSON value with undo, a selection and validation. Every editor reads and writes one, at a JSON Pointer. */
export class EditorDocument {
  /** @internal */
  readonly schemas: DocumentSchema;
  /** @internal Lets the document's session keep unsaved work that a `reset` is about to replace. */
  beforeReset?: () => void;
  readonly #listeners = new Listeners<DocumentChange>();
  readonly #values = new DocumentValues();
  #saved: Json | undefined;
  #selection: readonly string[] = [];
  #history = new History();
  #digits: KnownDigits;
  readonly #gestures = new OpenGestures();
  /** What the running gestures have done. */
  #pending: Reversible[] = [];
  #gestureValues: (Json | undefined)[] = [];
  #batch?: Batch;

  /** It copies `value`. With none, the document is empty until its root is set. */
  constructor(value?: unknown, { schema }: { schema?: JsonSchema } = {}) {
    this.#saved = value === undefined ? undefined : toSnapshot(value);
    this.#values.reset(this.#saved);
    this.#digits = new KnownDigits(this.#saved);
    this.schemas = new DocumentSchema(schema, (cause) => this.#emit(cause));
  }

  /** A document that keeps the comments and layout of a file's text. A syntax error names its line and column. */
  static fromText(text: string, options?: { schema?: JsonSchema }): EditorDocument {
    if (typeof text !== 'string') throw new TypeError('fromText() takes text. Decode bytes as UTF-8 first.');
    const store = new this(undefined, options);
    store.reset(parseJson(text), text);
    return store;
  }

  /** An immutable snapshot. Branches that an edit does not touch keep their identity. */
  get value(): Json | undefined {
    return this.get('');
  }

  /** @internal The value that is saved: without what a watched game has changed. */
  get ownValue(): Json | undefined {
    return this.#values.own();
  }

  /** @internal The edits in force, oldest first, from which `fileText` makes the text. */
  get edits(): Edit[] {
    return [...this.#history.edits, ...editsOf({ edits: this.#pending })];
  }

  get selection(): readonly string[] {
    this.#followSelection();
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
    return this.#values.shown(pointer);
  }

  /** @internal Like `get`, but a 64-bit integer is a bigint with its true digits. */
  getExact(pointer: string): ExactJson | undefined {
    const value = this.get(pointer);
    return isLong(value) ? this.#values.exact('shown', pointer) : value;
  }

  /** Replaces an item or adds a key. An equal value does nothing. A bigint is saved with all its digits. */
  set(pointer: string, value: unknown): void {
    const current = this.getExact(pointer);
    if (current === undefined) return this.insert(pointer, value);
    const snapshot = this.#digits.snapshotOf(value, pointer, current);
    const saved = this.#values.exact('own', pointer);
    const kept = isContainer(snapshot)
      ? this.#values.withoutWatched(snapshot, value, rounded(current), rounded(saved))
      : snapshot;
    if (snapshot === current && kept === saved) return;
    const edit = setEdit(pointer, saved, kept);
    this.#edit(edit, kept === snapshot ? edit : { op: 'set', path: pointer, value: rounded(snapshot) });
  }

  /** Adds a key, or an item before the one at `pointer`. The index `-` is the end of a list. */
  insert(pointer: string, value: unknown): void {
    const path = this.#values.resolveEnd(pointer);
    const snapshot = this.#digits.snapshotOf(value, path);
    const kept = isContainer(snapshot) ? this.#values.withoutWatched(snapshot, value) : snapshot;
    const edit: Edit = { op: 'add', path, ...contentOf(kept) };
    this.#edit(edit, kept === snapshot ? edit : { op: 'add', path, value: rounded(snapshot) });
  }

  remove(pointer: string): void {
    this.#edit({ op: 'remove', path: pointer });
  }

  /** As in JSON Patch, `to` counts as if the value had already been taken out. */
  move(from: string, to: string): void {
    const value = this.#values.require(from);
    // The copy is not needed, but making it refuses what would lie too deep.
    if (parsePointer(to).length > parsePointer(from).length) toSnapshot(value, to);
    if (from === to) return;
    if (isWithin(to, from))
      throw fault(
        RangeError,
        say('{+path} cannot move into itself, to {target}.', { path: from || 'The root', target: to }),
      );
    const path = this.#values.resolveEnd(to, from);
    this.#edit({ op: 'move', from, path });
  }

  /** @internal Gives a property another key, in the same place among the others. */
  rename(from: string, key: string): void {
    const parent = parentPointer(from);
    const position = Object.keys(this.get(parent) ?? {}).indexOf(parsePointer(from).at(-1) ?? '');
    this.#edit({ op: 'move', from, path: childPointer(parent, key), position });
  }

  copy(from: string, to: string): void {
    const path = this.#values.resolveEnd(to);
    const source = this.#values.require(from);
    this.#edit({
      op: 'add',
      path,
      ...contentOf(isContainer(source) ? toSnapshot(source, path) : source),
      copyOf: from,
    });
  }

  /** Makes the edits until `commit` one undo step. A nested gesture joins the outer, and cancels only its own edits. */
  begin(label = ''): Gesture {
    return this.#gestureOf(this.#open(), label);
  }

  /** @internal Like `begin`, but only the edits made inside `run` are the gesture's, and a cancel leaves the others. */
  beginUserGesture(label: string): UserGesture {
    const mark = this.#open();
    const gesture: UserGesture = {
      ...this.#gestureOf(mark, label),
      run: (work) => this.#gestures.runAs(gesture, work),
      tell: (work) => this.#gestures.runListeners(work, gesture),
    };
    return (mark.user = gesture);
  }

  /** @internal Makes many edits in linear time. They are told of as one change, and make one undo step. */
  batch(work: () => void): void {
    if (this.#batch) return work();
    const [start, shown] = [{ value: this.#value, selection: this.#selection }, this.value];
    const batch: Batch = (this.#batch = { start, shownEdits: [], selectedIn: start.value, unfollowed: [] });
    try {
      work();
    } finally {
      this.#followSelection();
      this.#batch = undefined;
      if (batch.shownEdits.length > 0) {
        if (this.#gestureValues.push(shown) > REMEMBERED_VALUES) this.#gestureValues.shift();
        this.#gestures.noteChange(start.value, this.#value);
        this.#finishStep(start, '');
        this.#emit('edit', batch.shownEdits);
      } else if (this.#selection !== start.selection) this.#emit('state');
    }
  }

  /** Ignored during a gesture. */
  undo(): void {
    const step = this.#gestures.isEmpty && this.#history.undo();
    if (step) this.#replay('undo', step.edits.map(({ inverse }) => inverse).reverse(), step.selectionBefore);
  }

  redo(): void {
    const step = this.#gestures.isEmpty && this.#history.redo();
    if (step) this.#replay('redo', editsOf(step), step.selectionAfter);
  }

  select(pointers: readonly string[]): void {
    if (!isArray(pointers)) throw new TypeError('select() takes a list of JSON Pointers.');
    pointers.forEach(parsePointer);
    const selection = [...new Set(pointers)];
    if (jsonEqual(selection, this.selection)) return;
    this.#selection = Object.freeze(selection);
    if (!this.#batch) this.#emit('state');
  }

  /**
   * Calls back with the value when it, the selection, `dirty`, `canUndo`, `canRedo` or the schema changes. With `path`,
   * it calls back with that branch, and only when that has changed. Returns the function that unsubscribes.
   */
  subscribe(listener: (value: Json | undefined) => void, { path }: { path?: string } = {}): () => void {
    const read = (): [ExactJson | undefined, unknown?] =>
      path === undefined
        ? [this.value, [this.#selection, this.dirty, this.canUndo, this.canRedo, this.schemas.lateResults]]
        : [this.getExact(path)];
    let last = read();
    return this.watch(({ cause }) => {
      const before = last;
      last = read();
      const isSame = snapshotsEqual(before[0], last[0]) && jsonEqual(before[1], last[1]);
      if (!isSame || (cause === 'schema' && path === undefined)) listener(this.get(path ?? ''));
    });
  }

  /** The text of the file. After `fromText`, only what was edited differs from that text. */
  serialize(): string {
    return this.#value === undefined ? '' : fileText(this.#value, this.edits);
  }

  /** Clears `dirty`. A save that took time passes the value that it wrote, so that later edits still count. */
  markSaved(value: unknown = this.#value): void {
    const written = this.#values.behind(value) ?? value;
    const saved = written === undefined ? undefined : toSnapshot(written, '', this.#value);
    // A clone of the value has lost the digits of its long integers.
    this.#saved = agreesWith(this.#value, saved) ? this.#value : saved;
    this.#emit('state');
  }

  /** @internal Like `subscribe`, with what happened. */
  watch(listener: (change: DocumentChange) => void): () => void {
    return this.#listeners.add(listener);
  }

  /**
   * @internal Replaces the data, which then counts as saved. Gestures end, and the history and selection clear.
   * `text` gives the layout. `prepare` runs first, while the old data is still there.
   */
  reset(value: unknown, text?: string, prepare = this.beforeReset): void {
    prepare?.();
    const isOtherText = text !== undefined && !this.edits.some((edit) => 'text' in edit && edit.text === text);
    if (value === undefined) this.#saved = undefined;
    else if (isOtherText) this.#saved = snapshotBeside(text, value, this.#value);
    else this.#saved = rounded(this.#digits.snapshotOf(value, '', this.#value));
    this.#digits = new KnownDigits(this.#saved);
    this.#values.reset(this.#saved);
    this.#history = new History(
      text === undefined ? undefined : { op: 'set', path: '', ...contentOf(this.#value), text },
    );
    this.#selection = [];
    this.#gestures.closeAll();
    this.#pending = [];
    this.#gestureValues = [];
    this.#emit('reset');
  }

  /** @internal Replaces the data and its layout with a file's text, as one undo step. The text may be of any size. */
  setText(text: string): void {
    this.#edit({
      op: 'set',
      path: '',
      value: rounded(this.#digits.snapshotOf(parseOwnText(text), '', this.#value)),
      text,
    });
  }

  /** @internal Shows plain values that a game has changed, except those that the running gesture has touched. */
  showLive(changes: readonly Edit[], beforeTelling?: () => void): void {
    const touched = new Set(changes.length > 0 ? this.#pending.map(({ edit }) => edit.path) : []);
    const edits = changes.filter(({ path }) => ![path, ...ancestorsOf(path)].some((branch) => touched.has(branch)));
    this.#values.show(edits);
    beforeTelling?.();
    if (edits.length > 0) this.#emit('live', edits);
  }

  /** @internal Shows the document's own value again. */
  hideLive(): void {
    if (this.value !== this.#value) this.showLive([{ op: 'set', path: '', value: this.#value }]);
  }

  /** @internal Whether `value` is what the branch holds, or held earlier in the running gesture. */
  isEcho(value: unknown, path = ''): boolean {
    if (this.value === undefined && this.#gestureValues.length === 0) return false;
    const snapshot = toSnapshot(value, '', this.get(path));
    return [this.value, ...this.#gestureValues].some((root) => agreesWith(exactValueAt(root, path), snapshot));
  }

  get #value(): Json | undefined {
    return this.#values.own();
  }

  #edit(edit: Edit, shownEdit = edit): void {
    this.batch(() => {
      const batch = this.#batch!;
      // Identity does not tell where a moved value went, so the selection follows a move by itself.
      if (edit.op === 'move') this.#followSelection();
      const reversible = this.#values.apply(edit, shownEdit);
      this.#pending.push(reversible);
      batch.shownEdits.push(shownEdit);
      batch.unfollowed.push(edit);
      if (edit.op === 'move') this.#followSelection();
    });
  }

  /** Catches the selection up with the edits of the running batch. */
  #followSelection(): void {
    const batch = this.#batch;
    if (!batch?.unfollowed.length) return;
    const [edits, before, after] = [batch.unfollowed.splice(0), batch.selectedIn, this.#value];
    batch.selectedIn = after;
    const selection = followEdits(this.#selection, edits, before, after);
    if (!jsonEqual(selection, this.#selection)) this.#selection = Object.freeze(selection);
  }

  #open(): Mark {
    return this.#gestures.open({ value: this.#value, selection: this.selection }, this.#pending.length);
  }

  #gestureOf(mark: Mark, label: string): Gesture {
    return {
      isOpen: () => this.#gestures.has(mark),
      commit: () => {
        if (this.#gestures.close(mark) && this.#finishStep(mark, label)) this.#emit('state');
      },
      cancel: () => {
        if (!this.#gestures.close(mark)) return;
        const edits = mark.withoutOwn === mark.value ? this.#dropEdits(mark) : this.#editBack(mark);
        this.#finishStep(mark, label);
        this.#emit('cancel', edits);
      },
    };
  }

  /** Goes back to the start of a gesture, as if its edits had never been made. */
  #dropEdits(mark: Mark): Edit[] {
    const edits = this.#pending.splice(mark.editCount).map((each) => each.shownInverse ?? each.inverse);
    this.#values.goBack(mark.value, edits.reverse());
    this.#selection = mark.selection;
    this.#gestures.forgetChangesSince(mark);
    return edits;
  }

  /** Takes back a gesture with one more edit, because the edits that others made meanwhile build on its own. */
  #editBack(mark: Mark): Edit[] {
    const before = this.#value;
    const edit = narrowestSet(before, mark.withoutOwn);
    const value = exactValueAt(carryOver(before, mark.withoutOwn, this.value), edit.path);
    const shownEdit: Edit = { op: 'set', path: edit.path, ...contentOf(value) };
    this.#pending.push(this.#values.apply(edit, shownEdit));
    this.#gestures.noteChange(before, this.#value, mark.user);
    this.#selection = Object.freeze(followPointers(mark.selection, mark.value, this.#value).flatMap((at) => at ?? []));
    return [shownEdit];
  }

  /** Once no gesture runs, turns the pending edits into an undo step, unless they came to nothing. */
  #finishStep(start: Start, label: string): boolean {
    if (!this.#gestures.isEmpty) return false;
    const edits = mergeSets(this.#pending.splice(0));
    this.#gestureValues = [];
    // Swapping two equal items leaves the value as it was, like a drag that comes back to its start.
    if (snapshotsEqual(start.value, this.#value)) return false;
    this.#history.add({ label, edits, selectionBefore: start.selection, selectionAfter: this.#selection });
    return true;
  }

  #replay(cause: 'undo' | 'redo', edits: readonly Edit[], selection: readonly string[]): void {
    this.#values.moveTo(applyAll(this.#value, edits));
    this.#selection = selection;
    this.#emit(cause, edits);
  }

  #emit(cause: DocumentChange['cause'], edits: readonly Edit[] = []): void {
    const isUndo = cause === 'undo' || cause === 'redo';
    const gesture = isUndo || cause === 'live' ? undefined : this.#gestures.author;
    const origin = isUndo ? 'undo' : cause === 'live' ? 'game' : gesture ? 'gesture' : 'code';
    this.#gestures.runListeners(() => this.#listeners.emit({ cause, edits, origin, gesture }));
  }
}
