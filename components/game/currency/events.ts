import { writeAmounts, type Amounts } from './model/amounts.js';
import type { PurchaseOutcome } from './model/purchase.js';
import type { AnyWallet } from './model/wallet.js';

/** Its amounts are numbers, or bigints from a bigint wallet. */
abstract class OrderEvent extends Event {
  readonly item: string | undefined;
  readonly cost: Amounts<number | bigint>;
  readonly reward: Amounts<number | bigint>;

  /** @internal */
  constructor(type: string, { item, cost, reward }: PurchaseOutcome, wallet: AnyWallet) {
    super(type, { bubbles: true, composed: true });
    this.item = item;
    this.cost = writeAmounts(cost, wallet.out);
    this.reward = writeAmounts(reward, wallet.out);
  }
}

/** `gz-purchase`: the cost has been taken and the reward added. */
export class GzPurchaseEvent extends OrderEvent {
  /** @internal */
  constructor(outcome: PurchaseOutcome, wallet: AnyWallet) {
    super('gz-purchase', outcome, wallet);
  }
}

/** `gz-purchase-failed`: a purchase was refused, and nothing has changed. */
export class GzPurchaseFailedEvent extends OrderEvent {
  readonly reason!: 'funds' | 'sold-out' | 'declined' | 'error';
  /** What the wallet lacks. It is empty unless the reason is `funds`. */
  readonly missing: Amounts<number | bigint> = {};
  /** What `confirm` threw, or why the balances in its answer were refused. */
  readonly error: unknown;

  /** @internal */
  constructor(outcome: PurchaseOutcome, wallet: AnyWallet) {
    super('gz-purchase-failed', outcome, wallet);
    const { result } = outcome;
    if (!result.ok) this.reason = result.reason;
    if ('missing' in result) this.missing = result.missing;
    this.error = outcome.error;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-purchase': GzPurchaseEvent;
    'gz-purchase-failed': GzPurchaseFailedEvent;
  }
}
