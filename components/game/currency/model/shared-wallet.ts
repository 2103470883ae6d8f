// The wallet that all tabs share, and the rules by which their changes are merged into it.
import { amountIn, atLeastZero, UNSAFE, type Sums } from './amounts.js';
import type { Change, Refusal } from './ledger.js';

/** How many visits a save remembers. */
const MAX_VISITS = 50;
/** How long other tabs wait for one tab's `confirm`, in milliseconds. That tab may have been closed. */
const TURN_TIME = 5000;

/** What a save remembers of one visit: one wallet in one tab, from its loading until the page is left. */
export interface Visit {
  readonly id: string;
  /** The number of its last change that the save holds. It keeps a change that is sent twice from counting twice. */
  last: number;
  /** Its purchases that the save refused, by number, until the visit has seen them. */
  refused: [number: number, reason: Refusal][];
  /** By currency, when it last bought or synced. Another visit's sync that was called before then is out of date. */
  settled: [currency: string, time: number][];
  /** When it began to ask its `confirm`, while it is asking. */
  askingSince?: number;
}

export interface SharedWallet {
  readonly balances: Sums;
  readonly items: Set<string>;
  /** The most recent comes last. */
  visits: Visit[];
}

/** A change on its way to the save. */
export interface Entry extends Change {
  readonly visit: string;
  /** It rises with each change of the visit. */
  readonly number: number;
  readonly time: number;
  /** Whether it comes from a bigint wallet. */
  readonly big?: boolean;
}

export const visitIn = (wallet: SharedWallet, id: string): Visit | undefined =>
  wallet.visits.find((visit) => visit.id === id);

/** Finds or adds a visit, and makes it the most recent. */
function touchVisit(wallet: SharedWallet, id: string): Visit {
  const visit = visitIn(wallet, id) ?? { id, last: 0, refused: [], settled: [] };
  wallet.visits = [...wallet.visits.filter((other) => other !== visit), visit].slice(-MAX_VISITS);
  return visit;
}

function refusalOf({ balances, items }: SharedWallet, { once, item, cost }: Entry): Refusal | undefined {
  if (once && items.has(item!)) return 'sold-out';
  return [...(cost ?? [])].some(([currency, amount]) => amount > amountIn(balances, currency)) ? 'funds' : undefined;
}

/** A time in the future was written before the clock was set back, and counts for nothing. */
const isBetween = (start: number, time: number, now: number): boolean => start < time && time <= now;

/** Makes a change, unless the wallet already holds it. Returns whether the change was new. */
export function applyEntry(wallet: SharedWallet, entry: Entry, now: number): boolean {
  if (entry.number <= (visitIn(wallet, entry.visit)?.last ?? 0)) return false;
  const visit = touchVisit(wallet, entry.visit);
  visit.last = entry.number;
  const refusal = entry.type === 'purchase' && refusalOf(wallet, entry);
  if (refusal) {
    visit.refused.push([entry.number, refusal]);
    return true;
  }

  const { balances, items } = wallet;
  const settled = new Map(visit.settled);
  const set = (currency: string, amount: bigint): void => {
    // Rewards that each fitted in their own tab may not fit together.
    balances.set(currency, entry.big || amount < UNSAFE ? amount : BigInt(UNSAFE - 1));
    if (entry.type !== 'grant') settled.set(currency, entry.time);
  };
  const isOutOfDate = (currency: string): boolean =>
    wallet.visits.some(
      (other) =>
        other !== visit && other.settled.some(([name, time]) => name === currency && isBetween(entry.time, time, now)),
    );
  for (const [currency, amount] of entry.cost ?? [])
    if (amount) set(currency, atLeastZero(amountIn(balances, currency) - amount));
  for (const [currency, amount] of entry.reward ?? []) if (amount) set(currency, amountIn(balances, currency) + amount);
  for (const [currency, amount] of entry.told ?? [])
    if (entry.type !== 'sync' || !isOutOfDate(currency)) set(currency, amount);
  visit.settled = [...settled];

  if (entry.item) items.add(entry.item);
  for (const item of entry.added ?? []) items.add(item);
  for (const item of entry.removed ?? []) items.delete(item);
  return true;
}

/** Gives a visit the turn to ask its `confirm`, unless another visit has it. Returns whether it did. */
export function takeTurn(wallet: SharedWallet, id: string, now: number): boolean {
  const isTaken = wallet.visits.some(
    (other) => other.id !== id && isBetween(now - TURN_TIME, other.askingSince ?? 0, now),
  );
  if (!isTaken) touchVisit(wallet, id).askingSince = now;
  return !isTaken;
}
