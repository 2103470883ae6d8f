import { schemaText } from '../../document/schema/labels.js';
import { matcherOf, searchable } from '../../fields/model/search.js';
import { isArray } from '../../../core/model/json.js';
import { childOf } from '../../../core/model/pointer.js';
import { namedRowsOf } from './named-rows.js';
import { itemTitle } from './item-title.js';
import { inspectChild, isEndless, keysOf, type InspectedValue } from './inspected-value.js';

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
type Describe = (inspected: InspectedValue) => { kind: string; hidden?: boolean; label?: string; title?: string };

/** One row, as a search sees it. */
interface Entry {
  readonly key: string | number;
  /** Its label, key and group. An item goes by the name and type on its card. */
  readonly text: string;
  /** Only a branch has one. */
  readonly inspected?: InspectedValue;
  inside?: readonly Entry[];
}

/** The names of the rows of one value. Working them out is the slow part, so each is kept for the next key that is typed. */
export class RowIndex {
  readonly #root: Entry;
  readonly #describe: Describe;

  constructor(root: InspectedValue, describe: Describe) {
    this.#root = { key: root.key, text: '', inspected: root };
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
      if (!branch.inspected) return 0;
      const keys = [];
      let rowCount = 0;
      for (const entry of (branch.inside ??= this.#entriesOf(branch.inspected))) {
        const below = isMatch(entry) ? undefined : countRowsIn(entry);
        if (below === 0) continue;
        keys.push(entry.key);
        rowCount += 1 + (below ?? 0);
      }
      if (rowCount > 0 || branch === this.#root) matches.set(branch.inspected.path, { keys, rowCount });
      return rowCount;
    };
    countRowsIn(this.#root);
    return matches;
  }

  #entriesOf(inspected: InspectedValue): Entry[] {
    const { value, node } = inspected;
    // A plain item has no name of its own, unless it is a tuple's.
    const isTuple = !!node.get('prefixItems');
    const keys = isArray(value)
      ? [...value.keys()].filter((index) => isTuple || typeof value[index] === 'object')
      : value
        ? keysOf(inspected)
        : [];
    return keys.flatMap((key) => this.#entryOf(inspectChild(inspected, key)) ?? []);
  }

  #entryOf(inspected: InspectedValue): Entry | undefined {
    const { key, declared } = inspected;
    const { kind, ...options } = this.#describe(inspected);
    if (kind === 'hidden' || options.hidden || key === inspected.parent?.declared.polymorphic?.tagKey) return undefined;
    const card = typeof key === 'number' ? itemTitle({ ...inspected, label: declared.text('title') ?? '' }) : undefined;
    const names = card
      ? [card.title, card.summary, childOf(inspected.value, namedRowsOf(inspected.parent!)?.label ?? '')]
      : [inspected.label, key, schemaText(declared, 'x-group', inspected.translation)];
    const isBranch = (kind === 'object' || kind === 'list' || kind === 'variant') && !isEndless(inspected);
    return {
      key,
      text: [...names, options.label, options.title].join(' '),
      inspected: isBranch ? inspected : undefined,
    };
  }
}
