import type { CoinEffect } from '../../formats/coin-effect.js';
import { prefersReducedMotion } from '../../core/dom.js';
import { GzErrorEvent } from '../../core/events.js';
import { modelState } from '../../core/model/shared-state.js';
import { Listeners } from '../../core/model/listeners.js';
import { say, wordingOf } from '../../core/model/message.js';
import type { Vec2 } from '../../core/model/vector.js';
import { loadCoinLayer } from './coins/coin-loader.js';
import { GzSettleEvent } from './counter/counter-events.js';
import type { CounterView } from './counter/counter-view.js';
import { atLeastZero } from './model/amounts.js';
import type { Order } from './model/purchase.js';
import type { AnyWallet } from './model/wallet.js';
import { onScreen, pointOf } from './coins/on-screen.js';
import { Payout } from './coins/payout.js';

/** What the counters of one wallet show: its balances, less the payouts that are on their way. */
export class WalletDisplay {
  /** Called when a counter's icon or number format may have changed. Prices copy both from the counter. */
  readonly looks = new Listeners();
  readonly #wallet: AnyWallet;
  readonly #counters = new Set<CounterView>();
  readonly #payouts = new Set<Payout>();

  static readonly of = modelState('wallet-display@2', (wallet: AnyWallet) => new WalletDisplay(wallet));

  private constructor(wallet: AnyWallet) {
    this.#wallet = wallet;
    wallet.watchers.add((order) => this.#changed(order));
  }

  inFlight(currency: string): bigint {
    let amount = 0n;
    for (const { counter, spent, remaining } of this.#payouts)
      if (counter.currency === currency && !spent) amount += remaining;
    return amount;
  }

  shown(currency: string): bigint {
    return atLeastZero(BigInt(this.#wallet.balance(currency)) - this.inFlight(currency));
  }

  countersOf(currency: string): CounterView[] {
    return [...this.#counters].filter((counter) => counter.currency === currency);
  }

  /** Returns the function that removes the counter. */
  add(counter: CounterView): () => void {
    this.#counters.add(counter);
    return () => {
      this.#counters.delete(counter);
      this.settle(counter);
    };
  }

  /** Lands at once whatever is flying to a counter. */
  settle(counter: CounterView): void {
    for (const payout of this.#payouts) if (payout.counter === counter) payout.settle();
  }

  #changed(order: Order | void): void {
    for (const counter of this.#counters) counter.requestUpdate();
    if (!order?.source) return;
    // Measure the source now: its element may be removed before the coins have loaded.
    const point = document.hidden || prefersReducedMotion() ? undefined : pointOf(order.source);
    for (const sums of [order.reward, order.cost])
      for (const [currency, amount] of sums) if (amount) this.#pay(currency, amount, sums === order.cost, point);
  }

  #pay(currency: string, amount: bigint, spent: boolean, point?: Vec2): void {
    const receivers = (): CounterView[] =>
      onScreen(
        this.countersOf(currency).filter(({ effect }) => (spent ? (effect as CoinEffect).spend : effect !== 'none')),
      );
    const counter = point && receivers()[0];
    if (spent || !counter) this.#counted(currency, spent);
    if (!counter) return;
    const payout: Payout = new Payout(counter, point, amount, spent, () => {
      for (const each of this.countersOf(currency)) each.requestUpdate();
      if (payout.remaining) return;
      this.#payouts.delete(payout);
      if (!spent) this.#counted(currency, spent, payout.counter);
    });
    this.#payouts.add(payout);
    loadCoinLayer()
      .then((layer) => layer?.launch(payout, receivers()))
      .catch((cause) => {
        payout.settle();
        // The player has lost nothing and is shown no message.
        counter.dispatchEvent(
          new GzErrorEvent(String(say('The coins cannot fly: {+cause}', { cause: wordingOf(cause) }))),
        );
      });
  }

  /** Announces the new balance from one counter of the currency, preferably one that is on screen. */
  #counted(currency: string, spent: boolean, target?: CounterView): void {
    if (this.inFlight(currency)) return;
    const counters = this.countersOf(currency);
    const seen = onScreen(counters);
    const counter = seen.find((each) => each === target) ?? seen[0] ?? counters[0];
    counter?.announce();
    if (!spent) counter?.dispatchEvent(new GzSettleEvent(currency, this.#wallet.balance(currency)));
  }
}
