// How a row's edit reaches the document, and every selected item in it.
import type { EditorDocument } from '../document/model/editor-document.js';
import { exactEqual, rounded, type ExactJson } from '../../core/model/snapshot/long-integers.js';
import { withPeers, exactOf, writeValue, type InspectedValue } from './model/inspected-value.js';
import type { Row, RowContext } from './row-context.js';

/** One value for a row and its peers, or one for each. */
export type NewValue = ExactJson | ((inspected: InspectedValue) => ExactJson);

export function writer(row: Row, next: NewValue): (store: EditorDocument) => void {
  return (store) => {
    // A gesture may make several edits between two renders.
    const current = (inspected: InspectedValue): InspectedValue => ({
      ...inspected,
      value: store.get(inspected.path) ?? inspected.value,
    });
    const valueFor = (inspected: InspectedValue): ExactJson =>
      typeof next === 'function' ? next(current(inspected)) : next;
    if (row.options.write) return row.options.write(store, rounded(valueFor(row)));
    store.batch(() => withPeers(row).forEach((inspected) => writeValue(store, inspected, valueFor(inspected))));
  };
}

export function write(row: Row, context: RowContext, next: NewValue): void {
  const changes =
    typeof next === 'function' || withPeers(row).some((inspected) => !exactEqual(exactOf(inspected), next));
  if (changes) context.edit(row.label, writer(row, next));
}

/** Changes the structure at a row and at its peers, in one undo step. */
export function editEach(
  row: Row,
  context: RowContext,
  label: string,
  change: (store: EditorDocument, inspected: InspectedValue) => void,
): void {
  // Start with the last path, so that a change to a list does not shift the items that are still to be edited.
  const { compare } = new Intl.Collator('en', { numeric: true });
  const inspectedValues = withPeers(row).toSorted((a, b) => compare(b.path, a.path));
  context.edit(label, (store) => store.batch(() => inspectedValues.forEach((inspected) => change(store, inspected))));
}

/** The listener for a field's `change` and `gz-cancel`. */
export function endListener(context: RowContext): (event: Event) => void {
  return (event) => {
    event.stopPropagation();
    context.fieldEnded(event.currentTarget as Element, event.type === 'change' ? 'commit' : 'cancel');
  };
}
