import type { Amounts } from './model/amounts.js';
import type { Order, PurchaseResult } from './model/wallet.js';

type Failure = Extract<PurchaseResult, { ok: false }>;

abstract class OrderEvent extends Event {
  readonly item: string | undefined;
  readonly cost: Amounts;
  readonly reward: Amounts;

  constructor(type: string, { item, cost, reward }: Order) {
    super(type, { bubbles: true, composed: true });
    this.item = item;
    this.cost = cost;
    this.reward = reward;
  }
}

/** `gz-purchase`: the cost has been taken and the reward added. */
export class GzPurchaseEvent extends OrderEvent {
  constructor(order: Order) {
    super('gz-purchase', order);
  }
}

/** `gz-purchase-failed`: a purchase was refused, and nothing has changed. */
export class GzPurchaseFailedEvent extends OrderEvent {
  readonly reason: Failure['reason'];
  readonly missing: Amounts;

  constructor(order: Order, { reason, missing }: Failure) {
    super('gz-purchase-failed', order);
    this.reason = reason;
    this.missing = missing;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-purchase': GzPurchaseEvent;
    'gz-purchase-failed': GzPurchaseFailedEvent;
  }
}
