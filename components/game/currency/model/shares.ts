/** How many coins carry an amount: each carries at least 1. */
export function coinCount(amount: bigint, limit: number): number {
  return amount < limit ? Number(amount) : limit;
}

/** What the next of `coins` coins carries, of the amount that they have left. Shares differ by at most 1. */
export function nextShare(amount: bigint, coins: number): bigint {
  return (amount + BigInt(coins - 1)) / BigInt(coins);
}
