abstract class CounterEvent extends Event {
  readonly currency: string;
  readonly amount: number | bigint;

  /** @internal */
  constructor(type: string, currency: string, amount: number | bigint) {
    super(type, { bubbles: true, composed: true });
    this.currency = currency;
    this.amount = amount;
  }
}

/** `gz-coin-arrive`: one coin has landed in a counter. `amount` is its share. */
export class GzCoinArriveEvent extends CounterEvent {
  /** @internal */
  constructor(currency: string, amount: number | bigint) {
    super('gz-coin-arrive', currency, amount);
  }
}

/** `gz-settle`: rewards with a source have been counted in full, with coins or without. `amount` is the balance. */
export class GzSettleEvent extends CounterEvent {
  /** @internal */
  constructor(currency: string, amount: number | bigint) {
    super('gz-settle', currency, amount);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gz-coin-arrive': GzCoinArriveEvent;
    'gz-settle': GzSettleEvent;
  }
}
