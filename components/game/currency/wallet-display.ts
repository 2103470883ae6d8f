import type { ReactiveElement } from '@lit/reactive-element';
import type { CoinEffect } from '../../formats/coin-effect.js';
import { prefersReducedMotion } from '../../core/dom.js';
import { GzErrorEvent } from '../../core/events.js';
import { sharedByCopies } from '../../core/model/copies.js';
import { Listeners } from '../../core/model/listeners.js';
import { messageOf } from '../../core/model/message.js';
import type { Vec2 } from '../../core/model/vector.js';
import { loadCoinLayer } from './coins/coin-loader.js';
import { GzSettleEvent } from './counter/counter-events.js';
import { atLeastZero } from './model/amounts.js';
import type { AmountStyle } from './model/format.js';
import type { Order } from './model/purchase.js';
import type { AnyWallet } from './model/wallet.js';
import { onScreen, pointOf } from './coins/on-screen.js';
import { Payout } from './coins/payout.js';

/** A counter, as its wallet's display and its coins see it. */
export interface CounterView extends ReactiveElement {
  readonly wallet: AnyWallet;
  readonly currency: string;
  readonly effect: string | CoinEffect;
  /** What coins fly to. There is none before the counter's first render. */
  readonly icon: Element | null;
  /** The last good style. */
  readonly amountStyle: AmountStyle;
  /** Something that the player did has been counted in full. */
  announce(): void;
}

const displays = sharedByCopies('wallet-displays@1', new WeakMap<AnyWallet, WalletDisplay>());

/** What the counters of one wallet show: its balances, less the payouts that are on their way. */
export class WalletDisplay {
  /** They hear when a counter may have changed how its currency looks, which prices follow. */
  readonly looks = new Listeners();
  readonly #wallet: AnyWallet;
  readonly #counters = new Set<CounterView>();
  readonly #payouts = new Set<Payout>();

  static of(wallet: AnyWallet): WalletDisplay {
    return displays.get(wallet) ?? new WalletDisplay(wallet);
  }

  private constructor(wallet: AnyWallet) {
    this.#wallet = wallet;
    displays.set(wallet, this);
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
    // Measured now: a claimed mail may be gone by the time that pixi is ready.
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
        counter.dispatchEvent(new GzErrorEvent(`The coins cannot fly: ${messageOf(cause)}`));
      });
  }

  /** One counter speaks for all those of its currency: if it can be, one that is neither hidden nor behind a dialog. */
  #counted(currency: string, spent: boolean, target?: CounterView): void {
    if (this.inFlight(currency)) return;
    const counters = this.countersOf(currency);
    const seen = onScreen(counters);
    const counter = seen.find((each) => each === target) ?? seen[0] ?? counters[0];
    counter?.announce();
    if (!spent) counter?.dispatchEvent(new GzSettleEvent(currency, this.#wallet.balance(currency)));
  }
}
