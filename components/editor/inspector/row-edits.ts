// How a row's edit reaches the document, and every selected item in it.
import type { EditorDocument } from '../document/model/editor-document.js';
import { exactEqual, rounded, type ExactJson } from '../../core/model/snapshot/long-integers.js';
import { allOf, exactOf, writePlace, type Place } from './model/place.js';
import type { Row, RowContext } from './row-context.js';

/** One value for a row and its peers, or one for each. */
export type NewValue = ExactJson | ((place: Place) => ExactJson);

export function writer(row: Row, next: NewValue): (store: EditorDocument) => void {
  return (store) => {
    // A gesture may make several edits between two renders.
    const current = (place: Place): Place => ({ ...place, value: store.get(place.path) ?? place.value });
    const valueFor = (place: Place): ExactJson => (typeof next === 'function' ? next(current(place)) : next);
    if (row.options.write) return row.options.write(store, rounded(valueFor(row)));
    store.batch(() => allOf(row).forEach((place) => writePlace(store, place, valueFor(place))));
  };
}

export function write(row: Row, context: RowContext, next: NewValue): void {
  const changes = typeof next === 'function' || allOf(row).some((place) => !exactEqual(exactOf(place), next));
  if (changes) context.edit(row.label, writer(row, next));
}

/** Changes the structure at a row and at its peers, in one undo step. */
export function editEach(
  row: Row,
  context: RowContext,
  label: string,
  change: (store: EditorDocument, place: Place) => void,
): void {
  // From the last, so that a change to a list does not shift the places still to come.
  const { compare } = new Intl.Collator('en', { numeric: true });
  const places = allOf(row).toSorted((a, b) => compare(b.path, a.path));
  context.edit(label, (store) => store.batch(() => places.forEach((place) => change(store, place))));
}

/** The listener for a field's `change` and `gz-cancel`. */
export function endListener(context: RowContext): (event: Event) => void {
  return (event) => {
    event.stopPropagation();
    context.fieldEnded(event.currentTarget as Element, event.type === 'change' ? 'commit' : 'cancel');
  };
}
