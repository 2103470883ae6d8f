import type { AnyWallet } from './wallet.js';

const claims = new WeakMap<AnyWallet, Set<string>>();

/**
 * The items that a wallet has bought since this was first asked. It outlives the elements that sell them, so a card
 * that is rendered afresh, or shown in two places, still sells a `once` offer once.
 */
export function boughtItems(wallet: AnyWallet): ReadonlySet<string> {
  const known = claims.get(wallet);
  if (known) return known;
  const items = new Set<string>();
  claims.set(wallet, items);
  wallet.outcomes.add(({ item, result }) => void (result.ok && item && items.add(item)));
  return items;
}
