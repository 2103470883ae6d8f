import { schemaText } from '../../document/schema/labels.js';
import { matcherOf, searchable } from '../../fields/model/search.js';
import { isArray } from '../../../core/model/json.js';
import { itemTitle } from './item-title.js';
import { childPlace, isEndless, keysOf, type Place } from './place.js';

/** A branch on the way to a match. */
export interface MatchingBranch {
  /** The keys of its children that match, or that hold a match. */
  readonly keys: readonly (string | number)[];
  /** About how many rows show below it. */
  readonly rowCount: number;
}

/** By path. A branch that itself matches has no entry, and shows whole. */
export type Matches = ReadonlyMap<string, MatchingBranch>;

/** The kind of row that a value gets, and what an editor has changed of that row. */
type Describe = (place: Place) => { kind: string; hidden?: boolean; label?: string; title?: string };

/** One row, as a search sees it. */
interface Entry {
  readonly key: string | number;
  /** Its label, key and group. An item goes by the name and type on its card. */
  readonly text: string;
  /** Only a branch has one. */
  readonly place?: Place;
  inside?: readonly Entry[];
}

/** The names of the rows of one value. Working them out is the slow part, so each is kept for the next key that is typed. */
export class RowIndex {
  readonly #root: Entry;
  readonly #describe: Describe;

  constructor(root: Place, describe: Describe) {
    this.#root = { key: root.key, text: '', place: root };
    this.#describe = describe;
  }

  /** Finds the rows that have every word of the query. */
  search(query: string): Matches {
    const hasWords = matcherOf(query);
    // Most rows share their name with many others.
    const verdicts = new Map<string, boolean>();
    const isMatch = ({ text }: Entry): boolean => {
      if (!verdicts.has(text)) verdicts.set(text, hasWords(searchable(text)));
      return verdicts.get(text) as boolean;
    };
    const matches = new Map<string, MatchingBranch>();
    const countRowsIn = (branch: Entry): number => {
      if (!branch.place) return 0;
      const keys = [];
      let rowCount = 0;
      for (const entry of (branch.inside ??= this.#entriesOf(branch.place))) {
        const below = isMatch(entry) ? undefined : countRowsIn(entry);
        if (below === 0) continue;
        keys.push(entry.key);
        rowCount += 1 + (below ?? 0);
      }
      if (rowCount > 0 || branch === this.#root) matches.set(branch.place.path, { keys, rowCount });
      return rowCount;
    };
    countRowsIn(this.#root);
    return matches;
  }

  #entriesOf(place: Place): Entry[] {
    const { value, node } = place;
    // A plain item has no name of its own, unless it is a tuple's.
    const isTuple = !!node.get('prefixItems');
    const keys = isArray(value)
      ? [...value.keys()].filter((index) => isTuple || typeof value[index] === 'object')
      : value
        ? keysOf(place)
        : [];
    return keys.flatMap((key) => this.#entryOf(childPlace(place, key)) ?? []);
  }

  #entryOf(place: Place): Entry | undefined {
    const { key, declared } = place;
    const { kind, ...options } = this.#describe(place);
    if (kind === 'hidden' || options.hidden || key === place.parent?.declared.polymorphic?.tagKey) return undefined;
    const card = typeof key === 'number' ? itemTitle({ ...place, label: declared.text('title') ?? '' }) : undefined;
    const names = card
      ? [card.title, card.summary]
      : [place.label, key, schemaText(declared, 'x-group', place.translation)];
    const isBranch = (kind === 'object' || kind === 'list' || kind === 'variant') && !isEndless(place);
    return { key, text: [...names, options.label, options.title].join(' '), place: isBranch ? place : undefined };
  }
}
