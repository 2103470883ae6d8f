import type { Sums } from './amounts.js';
import type { Order } from './purchase.js';

/**
 * @internal One thing that happened to a wallet. A save is sent these, and never a tab's balances, so that it can
 * merge what several tabs did.
 */
export interface Change {
  /** The save may refuse a `purchase`. A `confirmed` purchase has been decided by `confirm`. */
  readonly type: 'grant' | 'purchase' | 'confirmed' | 'sync' | 'items';
  readonly item?: string;
  readonly once?: boolean;
  readonly cost?: Sums;
  readonly reward?: Sums;
  /** The balances that a server gave. */
  readonly told?: Sums;
  /** What code put on `purchasedItems`, and took off it. */
  readonly added?: readonly string[];
  readonly removed?: readonly string[];
  /** When a sync was called, in milliseconds since 1970. */
  readonly time?: number;
}

/** @internal Why a save refused a purchase. */
export type Refusal = 'funds' | 'sold-out';

/** @internal A save that several tabs share, as its wallet sees it. */
export interface Ledger {
  /** Set until the save has first been read, or has failed to be. It never rejects. */
  readonly loading?: Promise<void>;
  /** Sets the balances that apply while nothing is stored. */
  startWith(balances: Sums): void;
  /** Saves a change that the wallet has made. */
  record(change: Change): void;
  /** Makes a purchase if the save allows it. The wallet holds the result by the time that `decided` is called. */
  decide(order: Order, decided: (refusal?: Refusal) => void): void;
  /** Waits until no other tab is asking its `confirm`, and the wallet is up to date. Resolves to what ends the turn. */
  takeTurn(): Promise<() => void>;
}
