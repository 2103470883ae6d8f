abstract class CounterEvent extends Event {
  constructor(
    type: string,
    readonly currency: string,
    readonly amount: number | bigint,
  ) {
    super(type, { bubbles: true, composed: true });
  }
}

/** `gz-coin-arrive`: one coin has landed in a counter. `amount` is its share. */
export class GzCoinArriveEvent extends CounterEvent {
  constructor(currency: string, amount: number | bigint) {
    super('gz-coin-arrive', currency, amount);
  }
}

/** `gz-settle`: rewards with a source have been counted in full, with coins or without. `amount` is the balance. */
export class GzSettleEvent extends CounterEvent {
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
