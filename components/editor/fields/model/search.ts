/** A text as a search compares it: without case or accents. */
export function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** Tells whether a `searchable` text has every word of a query. */
export function matcherOf(query: string): (text: string) => boolean {
  const words = [...new Set(searchable(query).split(/\s+/))];
  return (text) => words.every((word) => text.includes(word));
}

export interface ListedOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly group?: string;
  readonly replaces?: readonly string[];
}

/** The options that have every word of the query, with each group's together and the ungrouped ones first. */
export function findOptions<Option extends ListedOption>(options: readonly Option[], query: string): Option[] {
  const hasWords = matcherOf(query);
  const found = options.filter(({ value, label, description, group, replaces }) =>
    hasWords(searchable([label, value, description, group, replaces].join(' '))),
  );
  const groups = new Set(['', ...found.map(({ group }) => group ?? '')]);
  return [...groups].flatMap((name) => found.filter(({ group }) => (group ?? '') === name));
}

/** The index of the likeliest option: its label is the query, else starts with it, else has it. */
export function bestOption(options: readonly ListedOption[], query: string): number {
  const wanted = searchable(query);
  const ranks = options.map(({ label }) => {
    const text = searchable(label);
    return Number(text === wanted) + Number(text.startsWith(wanted)) + Number(text.includes(wanted));
  });
  return ranks.reduce((best, rank, index) => (rank > (ranks[best] as number) ? index : best), 0);
}
