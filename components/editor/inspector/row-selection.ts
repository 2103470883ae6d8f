import type { DocumentChange, EditorDocument } from '../document/model/editor-document.js';
import { jsonEqual } from '../../core/model/json.js';
import { isWithin, parentPointer } from '../../core/model/pointer.js';
import { entryAt, type Row } from './row-context.js';

const NONE: readonly string[] = [];

/** These buttons select the item that they add. Their own focus must not replace that selection. */
const ADDERS = '[part~=add], [part~=duplicate]';

/** Selects the row that takes the focus, and finds the row to show when something else selects. */
export class RowSelection {
  readonly #getStore: () => EditorDocument;
  /** False while the inspector leaves the selection to others. */
  readonly #takesPart: () => boolean;
  #shown = NONE;
  #paths = new Set<string>();
  #parents = new Set<string>();
  /** The last selection that needs no showing: the user made it here, or it only followed an item that moved. */
  #known = NONE;
  #last = NONE;

  constructor(getStore: () => EditorDocument, takesPart: () => boolean) {
    this.#getStore = getStore;
    this.#takesPart = takesPart;
  }

  listen(root: EventTarget): void {
    root.addEventListener('focusin', (event) => {
      const path = entryAt(event.target as Element)?.row.path;
      const isRow = !(event.target as Element).matches(`.base, .scroller, .grouping > * > .heading *, ${ADDERS}`);
      if (path !== undefined && isRow && this.#takesPart()) this.select([path]);
    });
    root.addEventListener('mousedown', (event) => {
      const { ctrlKey, metaKey, target } = event as MouseEvent;
      const element = target as Element;
      const path = entryAt(element)?.row.path;
      const isName = element.matches('.lead, .label, .fold, .fold *');
      if (!(ctrlKey || metaKey) || !isName || !this.#takesPart() || path === undefined) return;
      const { selection } = this.#getStore();
      this.select(selection.includes(path) ? selection.filter((each) => each !== path) : [...selection, path]);
      // The press would move the focus, and that would replace the selection.
      event.preventDefault();
    });
  }

  /** True if something else is selected now, and not merely at another path. */
  documentChanged({ cause }: DocumentChange): boolean {
    const [before, { selection }] = [this.#last, this.#getStore()];
    const followed = cause === 'edit' || cause === 'cancel';
    if (followed && this.#known === before) this.#known = selection;
    this.#last = selection;
    return !followed && !jsonEqual(before, selection);
  }

  /** Catches up with the document. */
  update(root: string): { changed: boolean; toReveal?: string } {
    this.#last = this.#getStore().selection;
    const selection = this.#takesPart() ? this.#last : NONE;
    if (selection === this.#shown) return { changed: false };
    const toReveal = selection === this.#known ? undefined : selection.findLast((path) => isWithin(path, root));
    this.#shown = this.#known = selection;
    this.#paths = new Set(selection);
    this.#parents = new Set(selection.map(parentPointer));
    return { changed: true, toReveal };
  }

  /** A row that holds several values, as a vector does, also stands for each of them. */
  has({ path, kind }: Row): boolean {
    const isBranch = kind === 'object' || kind === 'list' || kind === 'variant';
    return this.#paths.has(path) || (!isBranch && this.#parents.has(path));
  }

  /** Selects without scrolling there. */
  select(paths: readonly string[]): void {
    this.#getStore().select(paths);
    this.#known = this.#getStore().selection;
  }
}
