import { composedContains, deepActiveElement, isTextEntry } from '../../core/dom.js';
import { isWithin } from '../../core/model/pointer.js';
import type { DocumentChange, EditorDocument } from '../document/model/editor-document.js';
import { FollowedPath } from './model/followed-path.js';
import { entryAt, type Row } from './row-context.js';

/** The row that the user is typing in. Code may move its value to another index before the text is committed. */
export class TypedRow {
  readonly #store: () => EditorDocument;
  #typed?: { readonly control: Element; readonly path: FollowedPath };

  constructor(store: () => EditorDocument) {
    this.#store = store;
  }

  listen(root: EventTarget): void {
    root.addEventListener('input', (event) => this.#note(event), true);
  }

  /** Call it for every change of the document. True if that change moved or removed the row's value. */
  follow({ edits }: DocumentChange): boolean {
    // Not by `:focus-within`, which stops matching while the user is in another window.
    if (this.#typed && !composedContains(this.#typed.control, deepActiveElement())) this.#typed = undefined;
    return this.#typed?.path.follow(edits, this.#store().value) ?? false;
  }

  /** Whether the row, as it was last rendered, is that of the value where it is now. */
  get isInPlace(): boolean {
    const row = this.#row;
    return row !== undefined && row.path === this.#typed?.path.current;
  }

  /** Where the item that was at `root` is now, if it has moved away from there with the row's value in it. */
  movedRoot(root: string): string | undefined {
    const [row, path] = [this.#row, this.#typed?.path.current];
    // An editor's own `write` may know the item by its old index.
    if (!row || row.options.write || path === undefined || isWithin(path, root)) return undefined;
    const below = row.path.slice(root.length);
    return path.endsWith(below) ? path.slice(0, path.length - below.length) : undefined;
  }

  get #row(): Row | undefined {
    const control = this.#typed?.control;
    return control?.isConnected ? entryAt(control)?.row : undefined;
  }

  #note(event: Event): void {
    const control = event.target as Element;
    const row = isTextEntry(event.composedPath()[0]) ? entryAt(control)?.row : undefined;
    if (row) this.#typed = { control, path: new FollowedPath(row.path, this.#store().value) };
  }
}
