import { ContextProvider } from '@lit/context';
import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { jsonEqual } from '../foundation/model/json.js';
import { baseStyles } from '../foundation/styles/base.js';
import { walletContext } from './context.js';
import { GzPurchaseEvent, GzPurchaseFailedEvent } from './events.js';
import { parseAmounts } from './model/amounts-text.js';
import type { Amounts, AmountsInit } from './model/amounts.js';
import type { Wallet } from './model/wallet.js';
import { WalletElement } from './wallet-element.js';

/**
 * Provides a wallet to the counters and buy buttons inside it, and to those that name it in `for`.
 *
 * @element gz-wallet
 * @slot - Any content.
 * @csspart base - The slot.
 * @csspart error - The message about `balances` that cannot be read.
 * @cssstate error - A message is on show.
 * @fires {GzPurchaseEvent} gz-purchase - A purchase was made, by a button or by code.
 * @fires {GzPurchaseFailedEvent} gz-purchase-failed - A purchase was refused.
 * @fires {GzErrorEvent} gz-error - A property cannot be read.
 */
export class GzWallet extends WalletElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: block;
      }
    `,
  ];

  #balances?: Amounts;
  readonly #provider = new ContextProvider(this, { context: walletContext, initialValue: this.wallet });

  /**
   * The starting balances, as `gold:120 gems:30` or as an object. Setting the same ones again does nothing, so a
   * framework that renders again refunds no purchase. Others replace every balance.
   */
  get balances(): Amounts | undefined {
    return this.#balances;
  }

  @property()
  set balances(value: AmountsInit | string | null | undefined) {
    this.readProperty('balances', () => {
      const balances = value === null || value === undefined ? undefined : parseAmounts(value);
      if (jsonEqual(balances, this.#balances)) return;
      this.#balances = balances;
      if (balances) this.ownWallet.reset(balances);
      this.useOwnWallet(balances !== undefined);
    });
  }

  /** @internal */
  protected override rebind(): void {
    super.rebind();
    this.#provider.setValue(this.wallet);
  }

  /** @internal */
  protected override follow(wallet: Wallet): () => void {
    return wallet.watchPurchases(({ order, result }) => {
      // One that only passes a provider's wallet on stays silent, or each event would reach that provider twice.
      if (this.ownsWallet)
        this.dispatchEvent(result.ok ? new GzPurchaseEvent(order) : new GzPurchaseFailedEvent(order, result));
    });
  }

  protected override render(): TemplateResult {
    return html`${this.renderError()}<slot part="base"></slot>`;
  }
}
