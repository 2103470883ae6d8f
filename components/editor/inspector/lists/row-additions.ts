import type { EditorDocument } from '../../document/model/editor-document.js';
import { allOf, type Place } from '../model/place.js';
import type { Row, RowContext } from '../row-context.js';

/**
 * Adds an item to a list or a map and to its peers, and selects the new items, in one undo step.
 * @param add Returns the path of what it added.
 */
export function addToEach(
  row: Row,
  context: RowContext,
  label: string,
  add: (store: EditorDocument, place: Place) => string,
): void {
  context.edit(label, (store) => {
    const added: string[] = [];
    store.batch(() => allOf(row).forEach((place) => added.push(add(store, place))));
    context.selectAdded(added);
  });
}
