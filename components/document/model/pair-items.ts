/**
 * For each new item of a list, the index of the old item that it continues, if any. Items with equal keys pair up, at the
 * same index first; the rest pair up in order.
 */
export function pairItems(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  const pairs = after.map((key, index) => (index < before.length && key === before[index] ? index : undefined));
  const sameLength = before.length === after.length;
  // In a list that grew or shrank, an equal item at the same index may be a neighbour that has shifted.
  if (!sameLength) pairs.fill(undefined);
  const free = new Set([...before.keys()].filter((index) => pairs[index] === undefined));
  const byKey = new Map<unknown, number[]>();
  for (const index of [...free].reverse()) {
    const known = byKey.get(before[index]);
    if (known) known.push(index);
    else byKey.set(before[index], [index]);
  }
  after.forEach((key, index) => free.delete((pairs[index] ??= byKey.get(key)?.pop()) ?? -1));
  const rest = free.values();
  return pairs.map((pair) => pair ?? rest.next().value);
}
