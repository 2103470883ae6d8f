import { prefersReducedMotion } from '../foundation/dom.js';
import { GzErrorEvent } from '../foundation/events.js';
import { messageOf } from '../foundation/model/message.js';
import type { Vec2 } from '../foundation/model/vector.js';
import { loadCoinLayer } from './coin-loader.js';
import type { Wallet, WalletChange } from './model/wallet.js';
import { nearestOnScreen, pointOf } from './on-screen.js';
import { Payout } from './payout.js';

/** A counter, as its wallet's display sees it. */
export interface CounterView {
  readonly currency: string;
  readonly effect: string;
  /** What coins fly to. There is none before the counter's first render. */
  readonly icon: Element | null;
  /** The amount may have changed. */
  requestUpdate(): void;
  /** Coins have landed in this counter. */
  bump(): void;
  /** Something that the player did has been counted in full. */
  announce(): void;
}

const displays = new WeakMap<Wallet, WalletDisplay>();

/** What the counters of one wallet show: its balances, less the payouts that are on their way. */
export class WalletDisplay {
  readonly #wallet: Wallet;
  readonly #counters = new Set<CounterView>();
  readonly #payouts = new Map<Payout, CounterView>();
  #stopWatching?: () => void;

  static of(wallet: Wallet): WalletDisplay {
    if (!displays.has(wallet)) displays.set(wallet, new WalletDisplay(wallet));
    return displays.get(wallet)!;
  }

  private constructor(wallet: Wallet) {
    this.#wallet = wallet;
  }

  inFlight(currency: string): number {
    let amount = 0;
    for (const payout of this.#payouts.keys()) if (payout.currency === currency) amount += payout.remaining;
    return amount;
  }

  shown(currency: string): number {
    return Math.max(0, this.#wallet.balance(currency) - this.inFlight(currency));
  }

  /** Returns the function that removes the counter. */
  add(counter: CounterView): () => void {
    this.#counters.add(counter);
    this.#stopWatching ??= this.#wallet.watch((change) => this.#changed(change));
    return () => {
      this.#counters.delete(counter);
      this.settle(counter);
      if (this.#counters.size > 0) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    };
  }

  /** Lands at once whatever is flying to a counter. */
  settle(counter: CounterView): void {
    for (const [payout, target] of this.#payouts) if (target === counter) payout.settle();
  }

  #changed({ cost, reward, source }: WalletChange): void {
    for (const counter of this.#counters) counter.requestUpdate();
    if (!source) return;
    // Measured now: a claimed mail may be gone by the time that pixi is ready.
    const from = document.hidden || prefersReducedMotion() ? undefined : pointOf(source);
    for (const [currency, amount] of Object.entries(reward)) if (from && amount > 0) this.#pay(currency, amount, from);
    for (const [currency, amount] of [...Object.entries(cost), ...Object.entries(reward)])
      if (amount > 0) this.#announceIfSettled(currency, from);
  }

  #pay(currency: string, amount: number, from: Vec2): void {
    const takers = this.#countersOf(currency).filter((counter) => counter.effect !== 'none');
    const counter = nearestOnScreen(takers, from);
    const icon = counter?.icon;
    if (!icon) return;
    const payout = new Payout(currency, amount, from, icon, () => {
      if (payout.remaining === 0) this.#payouts.delete(payout);
      for (const other of this.#countersOf(currency)) other.requestUpdate();
      counter.bump();
      this.#announceIfSettled(currency, from);
    });
    this.#payouts.set(payout, counter);
    loadCoinLayer()
      .then((layer) => payout.remaining > 0 && layer.launch(payout))
      .catch((cause) => {
        payout.settle();
        // The player has lost nothing and is shown no message.
        icon.dispatchEvent(new GzErrorEvent(`The coins cannot fly: ${messageOf(cause)}`));
      });
  }

  /** One counter speaks for all those of its currency: if it can be, one that is neither hidden nor behind a dialog. */
  #announceIfSettled(currency: string, from: Vec2 = { x: 0, y: 0 }): void {
    if (this.inFlight(currency) > 0) return;
    const counters = this.#countersOf(currency);
    (nearestOnScreen(counters, from) ?? counters[0])?.announce();
  }

  #countersOf(currency: string): CounterView[] {
    return [...this.#counters].filter((counter) => counter.currency === currency);
  }
}
