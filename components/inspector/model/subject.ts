import type { EditorDocument } from '../../document/model/editor-document.js';
import { isWithin, parentPointer } from '../../foundation/model/pointer.js';
import type { Translation } from '../../foundation/model/translation.js';
import { rootPlace, type Place } from './place.js';

/** What is selected below `path`, as one place with peers. An item inside another selected one does not count twice. */
export function selectedPlace(
  store: EditorDocument,
  path: string,
  fallbackLabel: string,
  translation?: Translation,
): Place | undefined {
  const paths = new Set(store.selection.filter((each) => isWithin(each, path) && store.get(each) !== undefined));
  const isInner = (each: string): boolean =>
    each !== '' && (paths.has(parentPointer(each)) || isInner(parentPointer(each)));
  const [first, ...peers] = [...paths]
    .filter((each) => !isInner(each))
    .map((each) => rootPlace(store, each, fallbackLabel, translation));
  if (!first || peers.length === 0) return first;
  return { ...first, peers, readOnly: first.readOnly || peers.some((peer) => peer.readOnly) };
}
