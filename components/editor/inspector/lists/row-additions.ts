import type { EditorDocument } from '../../document/model/editor-document.js';
import { withPeers, type InspectedValue } from '../model/inspected-value.js';
import type { Row, RowContext } from '../row-context.js';

/**
 * Adds an item to a list or a map and to its peers, and selects the new items, in one undo step.
 * @param add Returns the path of what it added.
 */
export function addToEach(
  row: Row,
  context: RowContext,
  label: string,
  add: (store: EditorDocument, inspected: InspectedValue) => string,
): void {
  context.edit(label, (store) => {
    const added: string[] = [];
    store.batch(() => withPeers(row).forEach((inspected) => added.push(add(store, inspected))));
    context.selectAdded(added);
  });
}
