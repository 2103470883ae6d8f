import { Listeners } from '../../foundation/model/listeners.js';
import type { Vec2 } from '../../foundation/model/vector.js';
import { readAmounts, type Amounts, type AmountsInit } from './amounts.js';

/** Where coins fly from: an element, or a point in client coordinates. */
export type CoinSource = Vec2 | { getBoundingClientRect(): Vec2 & { width: number; height: number } };

export interface GrantOptions {
  /** Without one, the number just changes. */
  readonly source?: CoinSource | null;
}

export interface Purchase {
  /** The game's own name for what is bought. */
  readonly item?: string;
  readonly cost?: AmountsInit;
  readonly reward?: AmountsInit;
}

export type PurchaseResult =
  { readonly ok: true } | { readonly ok: false; readonly reason: 'funds'; readonly missing: Amounts };

/** A purchase whose amounts have been checked. */
export interface Order {
  readonly item?: string;
  readonly cost: Amounts;
  readonly reward: Amounts;
}

export interface WalletChange extends Order, GrantOptions {}

export interface PurchaseOutcome {
  readonly order: Order;
  readonly result: PurchaseResult;
}

/** A listener's error is reported as an uncaught one. Thrown here, it would make a finished purchase look failed. */
function tell<Message>(listeners: Listeners<Message>, message: Message): void {
  try {
    listeners.emit(message);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

/** Balances in any number of currencies. Each change is made at once and in full, or throws and changes nothing. */
export class Wallet {
  #balances: Map<string, number>;
  readonly #watchers = new Listeners<WalletChange>();
  readonly #subscribers = new Listeners();
  readonly #outcomes = new Listeners<PurchaseOutcome>();

  constructor(balances: AmountsInit = {}) {
    this.#balances = new Map(Object.entries(readAmounts(balances, 'balance')));
  }

  /** 0 for a currency never seen. */
  balance(currency: string): number {
    return this.#balances.get(currency) ?? 0;
  }

  /** Adds a reward. */
  grant(amounts: AmountsInit, options?: GrantOptions): void {
    this.#apply({ cost: {}, reward: readAmounts(amounts, 'reward'), source: options?.source });
  }

  /** Takes the cost and adds the reward before it returns, or does neither. The reward cannot pay for the cost. */
  async purchase({ item, cost = {}, reward = {} }: Purchase, options?: GrantOptions): Promise<PurchaseResult> {
    const order = { item, cost: readAmounts(cost, 'cost'), reward: readAmounts(reward, 'reward') };
    const missing = this.missingFor(order.cost);
    const result: PurchaseResult = missing ? { ok: false, reason: 'funds', missing } : { ok: true };
    if (result.ok) this.#apply({ ...order, source: options?.source });
    tell(this.#outcomes, { order, result });
    return result;
  }

  /** Calls `listener` after each change. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** The balances, as the constructor takes them. */
  toJSON(): Record<string, number> {
    return Object.fromEntries(this.#balances);
  }

  /** @internal What the wallet lacks to pay a cost, if anything. */
  missingFor(cost: Amounts): Amounts | undefined {
    const missing = Object.entries(cost)
      .map(([currency, amount]) => [currency, amount - this.balance(currency)] as const)
      .filter(([, amount]) => amount > 0);
    return missing.length > 0 ? Object.fromEntries(missing) : undefined;
  }

  /** @internal Replaces every balance with checked amounts. */
  reset(balances: Amounts): void {
    this.#balances = new Map(Object.entries(balances));
    this.#changed({ cost: {}, reward: {} });
  }

  /** @internal Hears of a change before any subscriber, so that those find the coins already in flight. */
  watch(watcher: (change: WalletChange) => void): () => void {
    return this.#watchers.add(watcher);
  }

  /** @internal Hears how each purchase ended, after the subscribers. */
  watchPurchases(watcher: (outcome: PurchaseOutcome) => void): () => void {
    return this.#outcomes.add(watcher);
  }

  #apply(change: WalletChange): void {
    const next = new Map<string, number>();
    for (const [currency, amount] of Object.entries(change.cost)) next.set(currency, this.balance(currency) - amount);
    for (const [currency, amount] of Object.entries(change.reward)) {
      const balance = (next.get(currency) ?? this.balance(currency)) + amount;
      if (!Number.isSafeInteger(balance))
        throw new RangeError(`A reward of ${amount} would take the balance of "${currency}" to 2^53 or more.`);
      next.set(currency, balance);
    }
    const changes = [...next].filter(([currency, balance]) => balance !== this.balance(currency));
    for (const [currency, balance] of changes) this.#balances.set(currency, balance);
    if (changes.length > 0) this.#changed(change);
  }

  #changed(change: WalletChange): void {
    tell(this.#watchers, change);
    tell(this.#subscribers, undefined);
  }
}
