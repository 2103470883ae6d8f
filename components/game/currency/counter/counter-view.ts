import type { ReactiveElement } from '@lit/reactive-element';
import type { CoinEffect } from '../../../formats/coin-effect.js';
import type { AmountStyle } from '../model/format.js';
import type { AnyWallet } from '../model/wallet.js';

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
