import { ContextProvider } from '@lit/context';
import { css, type CSSResultGroup } from '@lit/reactive-element';
import { property } from 'lit/decorators.js';
import { jsonEqual } from '../foundation/model/json.js';
import { baseStyles } from '../foundation/styles/base.js';
import { walletContext } from './context.js';
import { GzPurchaseEvent, GzPurchaseFailedEvent } from './events.js';
import { parseAmounts } from './model/amounts-text.js';
import type { Amounts, AmountsInit } from './model/amounts.js';
import type { ConfirmPurchase } from './model/purchase.js';
import { refuse } from './model/refuse.js';
import type { AnyWallet } from './model/wallet.js';
import { WalletElement } from './wallet-element.js';

/**
 * Provides a wallet to the counters and buy buttons inside it, and to those that name it in `for`.
 *
 * @element gz-wallet
 * @slot - Any content.
 * @csspart base - The slot.
 * @csspart error - The message about a property that cannot be read.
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

  #balances?: Amounts<number | string>;
  /** The last `balances` that was set. It may be waiting for `bigint`. */
  #wanted?: AmountsInit | string | null;
  #bigint = false;
  #confirm?: ConfirmPurchase<number | string>;
  /** The wallet that has been given `#confirm`. */
  #confirming?: AnyWallet;
  readonly #provider = new ContextProvider(this, { context: walletContext, initialValue: this.wallet });

  /**
   * The starting balances, as `gold:120 gems:30` or as an object. Setting the same ones again does nothing, so a
   * framework that renders again refunds no purchase. Others replace every balance.
   */
  get balances(): Amounts<number | string> | undefined {
    return this.#balances;
  }

  @property()
  set balances(value: AmountsInit | string | null | undefined) {
    this.#wanted = value;
    this.readProperty('balances', () => {
      const balances = value === null || value === undefined ? undefined : parseAmounts(value);
      if (jsonEqual(balances, this.#balances)) return;
      if (balances) this.ownWallet.reset(balances, this.#bigint);
      this.#balances = balances;
      this.useOwnWallet(balances !== undefined);
    });
  }

  /** Makes the element's own wallet hold amounts of any size, and give them out as bigint. */
  get bigint(): boolean {
    return this.#bigint;
  }

  @property({ type: Boolean })
  set bigint(on: boolean) {
    this.readProperty('bigint', () => {
      if (Boolean(on) === this.#bigint) return;
      this.ownWallet.reset(this.ownWallet.toJSON(), on);
      this.#bigint = Boolean(on);
      this.balances = this.#wanted;
    });
  }

  /** Is asked about each purchase from the wallet in use. See `Wallet`. */
  get confirm(): ConfirmPurchase<number | string> | undefined {
    return this.#confirm ?? this.wallet.confirm;
  }

  @property({ attribute: false })
  set confirm(confirm: ConfirmPurchase<number | string> | null | undefined) {
    this.readProperty('confirm', () => {
      // It is passed on even so: purchases then fail, and are not made behind the server's back.
      this.#passConfirm(confirm ?? undefined);
      if (this.#confirm !== undefined && typeof confirm !== 'function') refuse('It', 'be a function', confirm);
    });
  }

  /** @internal */
  protected override rebind(): void {
    this.#passConfirm(this.#confirm);
    super.rebind();
    this.#provider.setValue(this.wallet);
  }

  /** @internal */
  protected override follow(wallet: AnyWallet): () => void {
    return wallet.outcomes.add((outcome) => {
      // One that only passes a provider's wallet on stays silent, or each event would reach that provider twice.
      if (this.ownsWallet)
        this.dispatchEvent(new (outcome.result.ok ? GzPurchaseEvent : GzPurchaseFailedEvent)(outcome, wallet));
    });
  }

  /** A wallet's own `confirm` is left alone, unless this element has one or has just lost its own. */
  #passConfirm(confirm: ConfirmPurchase<number | string> | undefined): void {
    const { wallet } = this;
    if (confirm !== undefined || this.#confirming === wallet) wallet.confirm = confirm;
    this.#confirming = confirm === undefined ? undefined : wallet;
    this.#confirm = confirm;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(Object.assign(document.createElement('slot'), { part: 'base' }));
    return root;
  }

  protected override updated(): void {
    const { errorBox } = this;
    if (errorBox && !errorBox.parentNode) this.renderRoot.prepend(errorBox);
  }
}
