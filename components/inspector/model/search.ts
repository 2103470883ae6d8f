import { schemaText } from '../../document/model/labels.js';
import { searchable } from '../../fields/model/search.js';
import { isArray } from '../../foundation/model/json.js';
import { childOf, childPointer } from '../../foundation/model/pointer.js';
import { itemTitle } from './item-title.js';
import { childPlace, isEndless, keysOf, type Place } from './place.js';
import { kindOf } from './row-kind.js';

/** A branch on the way to a match. */
export interface Way {
  /** Those that lead on. */
  readonly keys: readonly (string | number)[];
  /** About how many rows show below it. */
  readonly rowCount: number;
}

/** By path. A branch that itself matches has no entry, and shows whole. */
export type Matches = ReadonlyMap<string, Way>;

/**
 * Finds the rows whose label, key or group has every word of the query. An item goes by the name and type on its card.
 * @param adjust What an editor has changed of a row.
 */
export function search(
  root: Place,
  query: string,
  adjust: (place: Place) => { hidden?: boolean; label?: string; title?: string } | undefined,
): Matches {
  const words = searchable(query).split(/\s+/);
  const verdicts = new Map<string, boolean>();
  const matches = new Map<string, Way>();
  const isMatch = (text: string): boolean => {
    const verdict = verdicts.get(text) ?? words.every((word) => searchable(text).includes(word));
    verdicts.set(text, verdict);
    return verdict;
  };

  const isFound = (place: Place): boolean => {
    const [kind, options] = [kindOf(place), adjust(place)];
    const isTag = place.key === place.parent?.declared.polymorphic?.tagKey;
    if (kind === 'hidden' || options?.hidden || isTag) return false;
    const card =
      typeof place.key === 'number' ? itemTitle({ ...place, label: place.declared.text('title') ?? '' }) : undefined;
    const names = card
      ? [card.title, card.summary]
      : [place.label, place.key, schemaText(place.declared, 'x-group', place.translation)];
    if (isMatch([...names, options?.label, options?.title].join(' '))) return true;
    return (kind === 'object' || kind === 'list' || kind === 'variant') && !isEndless(place) && searchInside(place);
  };
  const searchInside = (place: Place): boolean => {
    const { value, node } = place;
    // A plain item has no name of its own, unless it is a tuple's.
    const hasName = (index: number): boolean =>
      typeof childOf(value, String(index)) === 'object' || !!node.get('prefixItems');
    const keys = isArray(value) ? [...value.keys()].filter(hasName) : value ? keysOf(place) : [];
    const found = keys.filter((key) => isFound(childPlace(place, key)));
    const rowCount = found.reduce<number>(
      (sum, key) => sum + 1 + (matches.get(childPointer(place.path, key))?.rowCount ?? 0),
      0,
    );
    if (found.length > 0 || place === root) matches.set(place.path, { keys: found, rowCount });
    return found.length > 0;
  };
  searchInside(root);
  return matches;
}
