import { ContextProvider } from '@lit/context';
import { css, type CSSResultGroup } from '@lit/reactive-element';
import { property } from 'lit/decorators.js';
import { jsonEqual } from '../../core/model/json.js';
import { baseStyles } from '../../core/styles/base.js';
import { walletContext } from './context.js';
import { GzPurchaseEvent, GzPurchaseFailedEvent } from './events.js';
import { parseAmounts } from './model/amounts-text.js';
import { readAmounts, type Amounts, type AmountsInit } from './model/amounts.js';
import type { ConfirmPurchase } from './model/purchase.js';
import { refuse } from '../../core/model/refuse.js';
import type { AnyWallet } from './model/wallet.js';
import { WalletSaver } from './saving/wallet-saver.js';
import { WalletElement } from './wallet-element.js';

/**
 * Provides a wallet to the counters and buy buttons inside it, and to those that name it in `for`.
 *
 * @element gz-wallet
 * @slot - Any content.
 * @csspart base - The slot.
 * @csspart error - The message about a property that cannot be read, or about the save.
 * @cssstate error - A message is on show.
 * @fires {GzPurchaseEvent} gz-purchase - A purchase was made, by a button or by code.
 * @fires {GzPurchaseFailedEvent} gz-purchase-failed - A purchase was refused.
 * @fires {GzErrorEvent} gz-error - A property cannot be read, or the save cannot be read or written.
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
  #persist = '';
  /** The save in use, with the functions that stop using it and stop following other tabs. */
  #saving?: { saver: WalletSaver; release: () => void; unfollow?: () => void };
  readonly #provider = new ContextProvider(this, { context: walletContext, initialValue: this.wallet });

  /**
   * The starting balances, as `gold:120 gems:30` or as an object. Setting the same ones again does nothing, so a
   * framework that renders again refunds no purchase. Others replace every balance. With `persist` they apply only
   * while nothing is stored.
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
      if (balances) this.ownWallet.reset(balances);
      this.#balances = balances;
      this.useOwnWallet(balances !== undefined || this.#persist !== '');
    });
  }

  /** The key under which the browser keeps the balances and `purchasedItems`. All tabs with that key share them. */
  get persist(): string {
    return this.#persist;
  }

  @property()
  set persist(key: string | null | undefined) {
    this.#persist = String(key ?? '');
    this.useOwnWallet(this.#balances !== undefined || this.#persist !== '');
  }

  /** Makes the element's own wallet hold amounts of any size, and give them out as bigint. */
  get bigint(): boolean {
    return this.#bigint;
  }

  @property({ type: Boolean })
  set bigint(on: boolean) {
    this.readProperty('bigint', () => {
      if (Boolean(on) === this.#bigint) return;
      const { ownWallet } = this;
      const balances = readAmounts(ownWallet.toJSON(), 'balance', on);
      ownWallet.big = this.#bigint = Boolean(on);
      ownWallet.load(balances, ownWallet.bought);
      this.balances = this.#wanted;
      // A save that was too big to read may fit now.
      if (this.isConnected) void this.#saving?.saver.exchange();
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

  override connectedCallback(): void {
    super.connectedCallback();
    this.#bindSave();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#bindSave();
  }

  /** @internal */
  protected override rebind(): void {
    this.#passConfirm(this.#confirm);
    this.#bindSave();
    super.rebind();
    this.#provider.setValue(this.wallet);
  }

  /** @internal */
  protected override follow(wallet: AnyWallet): () => void {
    return wallet.outcomes.add((outcome) => {
      // An element that only passes on a provider's wallet fires nothing, or that provider would get each event twice.
      if (this.ownsWallet)
        this.dispatchEvent(new (outcome.result.ok ? GzPurchaseEvent : GzPurchaseFailedEvent)(outcome, wallet));
    });
  }

  /** Off the page it stops following other tabs. It still saves what code does to its wallet. */
  #bindSave(): void {
    const { wallet, persist } = this;
    const old = this.#saving;
    if (old && (old.saver.wallet !== wallet || old.saver.key !== persist)) {
      this.#saving = undefined;
      old.unfollow?.();
      old.release();
      this.clearError('save');
      // One player's money must not become the starting balance of the next key.
      if (old.saver.key !== persist) old.saver.restoreStart();
    }
    if (!this.#saving)
      this.readProperty('persist', () => {
        if (!persist) return;
        const saver = WalletSaver.of(wallet, persist);
        const release = saver.use((fault) =>
          fault ? this.showError(fault, 'persist', 'save') : this.clearError('save'),
        );
        this.#saving = { saver, release };
      });
    const saving = this.#saving;
    if (!saving) return;
    if (this.isConnected) saving.unfollow ??= saving.saver.followOtherTabs();
    else saving.unfollow = void saving.unfollow?.();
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
