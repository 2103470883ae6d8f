import type { EditorDocument } from '../../document/model/editor-document.js';
import { isWithin, parentPointer } from '../../../core/model/pointer.js';
import type { Translation } from '../../../core/model/translation.js';
import { inspectRoot, type InspectedValue } from './inspected-value.js';

/**
 * What an inspector with `follow-selection` shows. That is the selection, except after the inspector has added an item. The
 * item is then selected, and the inspector stays on what holds it, so that the user can add the next.
 */
export class Subject {
  /** How far above the selection the subject lies. */
  #levelsUp = 0;
  #isSelecting = false;

  pathsIn({ selection }: EditorDocument): readonly string[] {
    let paths = selection;
    for (let level = 0; level < this.#levelsUp; level++) paths = paths.map(parentPointer);
    return paths;
  }

  /** Runs `select`, which selects something `levelsUp` below the subject. */
  keepWhile(levelsUp: number, select: () => void): void {
    this.#levelsUp = levelsUp;
    this.#isSelecting = true;
    try {
      select();
    } finally {
      this.#isSelecting = false;
    }
  }

  /** Takes note that something else is selected. True if that is a new subject. */
  selectionChanged(): boolean {
    if (!this.#isSelecting) this.#levelsUp = 0;
    return !this.#isSelecting;
  }
}

/** What is selected below `path`, as one value with peers. An item inside another selected one does not count twice. */
export function inspectSelection(
  store: EditorDocument,
  path: string,
  fallbackLabel: string,
  translation?: Translation,
  selection = store.selection,
): InspectedValue | undefined {
  const paths = new Set(selection.filter((each) => isWithin(each, path) && store.get(each) !== undefined));
  const isInner = (each: string): boolean =>
    each !== '' && (paths.has(parentPointer(each)) || isInner(parentPointer(each)));
  const [first, ...peers] = [...paths]
    .filter((each) => !isInner(each))
    .map((each) => inspectRoot(store, each, fallbackLabel, translation));
  if (!first || peers.length === 0) return first;
  return { ...first, peers, readOnly: first.readOnly || peers.some((peer) => peer.readOnly) };
}
