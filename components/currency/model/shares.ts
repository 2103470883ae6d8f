/** How many coins carry an amount: each carries at least 1. */
export function coinCount(amount: number, limit: number): number {
  return Math.min(amount, limit);
}

/** What the first `coins` of `count` coins carry together. Shares are whole, and differ by at most 1. */
export function carriedBy(coins: number, count: number, amount: number): number {
  const remainder = amount % count;
  // No step here exceeds the amount, so the result is exact up to 2^53.
  return ((amount - remainder) / count) * coins + Math.min(coins, remainder);
}
