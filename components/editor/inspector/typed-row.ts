import type { ReactiveElement } from 'lit';
import { composedContains, deepActiveElement, isTextEntry } from '../../core/dom.js';
import type { Json } from '../../core/model/json.js';
import { isIndex, isWithin, parentPointer, parsePointer, valueAt } from '../../core/model/pointer.js';
import { isSameItem } from '../../core/model/snapshot/identity.js';
import type { DocumentElement } from '../document/document-element.js';
import type { DocumentChange, EditorDocument } from '../document/model/editor-document.js';
import { setWithParents } from '../document/model/set-with-parents.js';
import { FollowedPath } from './model/followed-path.js';
import type { InspectedValue } from './model/inspected-value.js';
import { entryAt, type Customize, type Row, type RowContext } from './row-context.js';

type Inspector = DocumentElement & { readonly customize?: Customize };

/** The row that the user is typing in. Code may move its value before the text is committed. */
export class TypedRow {
  /** True while the text is committed from a row that may already have left the page. */
  isHandingOver = false;
  readonly #inspector: Inspector;
  readonly #edit: RowContext['edit'];
  #typed?: { readonly control: Element; readonly path: FollowedPath };
  /** The document's value before its last change, and after it. */
  #roots: readonly [before?: Json, after?: Json] = [];

  constructor(inspector: Inspector, edit: RowContext['edit']) {
    this.#inspector = inspector;
    this.#edit = edit;
  }

  listen(root: EventTarget): void {
    root.addEventListener('input', (event) => this.#note(event), true);
  }

  /** Call it for every change of the document. True if that change moved or removed the row's value. */
  follow({ edits }: DocumentChange): boolean {
    // Not by `:focus-within`, which stops matching while the user is in another window.
    if (this.#typed && !composedContains(this.#typed.control, deepActiveElement())) this.#typed = undefined;
    const { value } = this.#inspector.store;
    this.#roots = this.#typed ? [this.#roots[1], value] : [];
    return this.#typed?.path.follow(edits, value) ?? false;
  }

  get isRemoved(): boolean {
    return this.#typed?.path.current === undefined;
  }

  /** Whether the row, as it was last rendered, is that of the value where it is now. */
  get isInPlace(): boolean {
    return !!this.#typed?.control.isConnected && this.#row?.path === this.#typed.path.current;
  }

  /**
   * Whether a render takes the row along. It does if the items on the way down to the row have stayed in their lists.
   * @param root The path of the value on show.
   * @param rootFollows Whether the inspector goes wherever that value goes.
   */
  canFollow(root: string | undefined, rootFollows: boolean): boolean {
    let [from, to] = [this.#row?.path, this.#typed?.path.current];
    if (root === undefined || from === undefined || to === undefined) return false;
    const [before, after] = this.#roots;
    while (from.length > root.length) {
      const [oldKey, newKey] = [from, to].map((path) => parsePointer(path).at(-1) ?? '');
      [from, to] = [parentPointer(from), parentPointer(to)];
      const hasItsKey = oldKey === newKey || (isIndex(oldKey!) && isIndex(newKey!));
      if (!hasItsKey || !isSameItem(valueAt(before, from), valueAt(after, to))) return false;
    }
    return rootFollows || to === root;
  }

  /** Commits the text to the value where it is now. The rows have to render anew afterwards. */
  handOver(): void {
    const [row, path] = [this.#row, this.#typed?.path.current];
    if (!row || path === undefined) return;
    this.#typed = undefined;
    // A control's listeners hold its row and the rows above it, so those are pointed at the new place.
    let place = path;
    for (let each: InspectedValue | undefined = row; each; each = each.parent, place = parentPointer(place))
      Object.assign(each, { path: place });
    if (row.options.write) {
      const write = (store: EditorDocument, value: Json): void => void this.#writeLater(store, row, value);
      Object.assign(row, { options: { ...row.options, write } });
    }
    this.isHandingOver = true;
    this.#inspector.documentSession.typing.finish(this.#inspector);
    this.isHandingOver = false;
  }

  /** An editor's own `write` knows the item by its old index. The editor gives a new one with its next render. */
  async #writeLater(store: EditorDocument, { path, label }: Row, value: Json): Promise<void> {
    const inspector = this.#inspector;
    const followed = new FollowedPath(path, store.value);
    const stop = store.watch(({ cause, edits }) =>
      cause === 'reset' ? (followed.current = undefined) : followed.follow(edits, store.value),
    );
    const editor = (inspector.getRootNode() as Partial<ShadowRoot>).host as Partial<ReactiveElement> | undefined;
    await editor?.updateComplete;
    stop();
    const { current } = followed;
    if (current === undefined) return;
    const writePlainly = (): void => setWithParents(store, current, value);
    if (inspector.store !== store) return writePlainly();
    const isShown = inspector.isConnected && isWithin(current, inspector.path);
    const write = isShown ? inspector.customize?.(current, store.get(current))?.write : undefined;
    this.#edit(label, () => (write ? write(store, value) : writePlainly()));
  }

  get #row(): Row | undefined {
    return this.#typed && entryAt(this.#typed.control)?.row;
  }

  #note(event: Event): void {
    const control = event.target as Element;
    const row = isTextEntry(event.composedPath()[0]) ? entryAt(control)?.row : undefined;
    if (!row) return;
    const { value } = this.#inspector.store;
    this.#typed = { control, path: new FollowedPath(row.path, value) };
    this.#roots = [value, value];
  }
}
