import type { EditorDocument } from '../document/model/editor-document.js';
import { HeldValues } from '../document/model/held-values.js';
import { isTextEntry } from '../../core/dom.js';
import { entryAt } from './row-context.js';

/** The row that the user is typing in. Code may move its value to another index before the text is committed. */
export class TypedRow {
  readonly #store: () => EditorDocument;
  #typed?: { readonly control: Element; readonly held: HeldValues; readonly depth: number };

  constructor(store: () => EditorDocument) {
    this.#store = store;
  }

  listen(root: EventTarget): void {
    root.addEventListener('input', (event) => this.#note(event), true);
  }

  /** Whether the last change of the document has moved the row's value, or removed it. */
  hasMoved(): boolean {
    if (!this.#typed?.control.matches(':focus-within')) this.#typed = undefined;
    return this.#typed?.held.follow() ?? false;
  }

  /** Whether the row, as it was last rendered, is that of the value where it is now. */
  get isInPlace(): boolean {
    const { control, held, depth } = this.#typed ?? {};
    const path = control?.isConnected ? entryAt(control)?.row.path : undefined;
    return path !== undefined && path.split('/', depth).join('/') === held?.paths[0];
  }

  #note(event: Event): void {
    const control = event.target as Element;
    const row = isTextEntry(event.composedPath()[0]) ? entryAt(control)?.row : undefined;
    if (!row) return;
    const held = new HeldValues(this.#store(), [row.path]);
    // A default is held by the object above it.
    this.#typed = { control, held, depth: held.paths[0]?.split('/').length ?? 0 };
  }
}
