/**
 * For each new item of a list, the index of the old item that it continues, if any. Items with equal keys pair up, at the
 * same index first; the rest pair up in order.
 */
export function pairItems(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  // In a list that grew or shrank, an equal item at the same index may be a neighbour that has shifted.
  const stays = (index: number): boolean => before.length === after.length && before[index] === after[index];
  const free = new Set([...before.keys()].filter((index) => !stays(index)));
  const freeByKey = groupBy([...free].reverse(), (index) => before[index]);
  const pairs = after.map((key, index) => (stays(index) ? index : freeByKey.get(key)?.pop()));
  for (const pair of pairs) if (pair !== undefined) free.delete(pair);
  const rest = free.values();
  return pairs.map((pair) => pair ?? rest.next().value);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Map<unknown, Item[]> {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
