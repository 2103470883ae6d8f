import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { baseStyles } from '../foundation/styles/base.js';
import { artKindOf, currencyIcon } from './art.js';
import { counterStyles } from './currency-counter.styles.js';
import { currencyStyles } from './currency.styles.js';
import { parseAmount } from './model/amounts-text.js';
import type { CoinSource, Wallet } from './model/wallet.js';
import { strings } from './strings.js';
import { WalletDisplay } from './wallet-display.js';
import { WalletElement } from './wallet-element.js';

/** Milliseconds. Coins land faster than this, and the counter pulses for as long as they do. */
const BUMP_TIME = 130;

/**
 * Shows one currency of a wallet, and climbs as coins land in it.
 *
 * @element gz-currency-counter
 * @slot icon - Takes the place of the built-in icon.
 * @csspart base - The pill.
 * @csspart icon - What the coins fly to.
 * @csspart value - The number.
 * @csspart error - The message about a property that cannot be read.
 * @cssstate collecting - Coins of its currency are in flight.
 * @cssstate error - A message is on show.
 * @cssprop --gz-color-counter - The pill's background.
 * @cssprop --gz-color-on-counter - The number.
 * @cssprop --gz-color-coin - The icon and the coins of `gold`.
 * @cssprop --gz-color-gem - Those of `gems`.
 * @cssprop --gz-color-token - Those of any other currency.
 * @fires {GzErrorEvent} gz-error - A property cannot be read, or pixi cannot be loaded.
 */
export class GzCurrencyCounter extends WalletElement {
  static override styles: CSSResultGroup = [baseStyles, currencyStyles, counterStyles];

  #currency = 'gold';
  #effect: 'burst' | 'none' = 'burst';
  #widest = 0;
  /** The balance to say aloud. It is dropped when the balance moves on, which a screen reader does not report. */
  #announced?: number;
  #bump?: Animation;

  /** The currency to show. */
  get currency(): string {
    return this.#currency;
  }

  @property()
  set currency(name: string | null | undefined) {
    const currency = name || 'gold';
    const before = this.#currency;
    if (currency === before) return;
    this.#display.settle(this);
    this.#currency = currency;
    this.#widest = 0;
    // A counter's own value belongs to whichever currency it shows, so the two can be set in either order.
    this.ownWallet.reset({ ...this.ownWallet.toJSON(), [before]: 0, [currency]: this.ownWallet.balance(before) });
  }

  /** `none` takes no coins: the number just changes. */
  get effect(): 'burst' | 'none' {
    return this.#effect;
  }

  @property()
  set effect(name: 'burst' | 'none' | null | undefined) {
    this.readProperty('effect', () => {
      const effect = name || 'burst';
      if (effect !== 'burst' && effect !== 'none') throw new RangeError(`"${effect}" is neither "burst" nor "none".`);
      this.#effect = effect;
    });
  }

  /** The balance, coins in flight included. Setting another amount gives the counter a wallet of its own. */
  get value(): number {
    return this.wallet.balance(this.currency);
  }

  @property()
  set value(value: number | string | null | undefined) {
    this.readProperty('value', () => {
      const unset = value === null || value === undefined;
      const amount = unset ? 0 : parseAmount(value, 'The amount');
      if (!unset && amount === this.value && !this.ownsWallet) return;
      if (amount !== this.ownWallet.balance(this.currency))
        this.ownWallet.reset({ ...this.ownWallet.toJSON(), [this.currency]: amount });
      this.useOwnWallet(!unset);
    });
  }

  /** The amount on display: the balance less what is in flight, and never below zero. */
  get shown(): number {
    return this.#display.shown(this.currency);
  }

  /** Grants an amount of the counter's currency to its wallet, with coins from `source`. It throws as `grant` does. */
  collect(amount: number | string, source?: CoinSource | null): void {
    // A counter that was added a moment ago has no icon to fly to yet.
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    this.wallet.grant({ [this.currency]: amount }, { source });
  }

  /** @internal */
  get icon(): Element | null {
    return this.shadowRoot?.querySelector('.icon') ?? null;
  }

  /** @internal */
  bump(): void {
    if (this.#bump?.playState === 'running') return;
    const pulse = (piece: string, scale: number): Animation | undefined =>
      this.renderRoot.querySelector(piece)?.animate({ scale: [1, scale, 1], offset: [0, 0.3] }, BUMP_TIME);
    this.#bump = pulse('slot', 1.28);
    pulse('.value', 1.08);
  }

  /** @internal */
  announce(): void {
    this.#announced = this.value;
    this.requestUpdate();
  }

  get #display(): WalletDisplay {
    return WalletDisplay.of(this.wallet);
  }

  /** @internal */
  protected override follow(wallet: Wallet): () => void {
    this.#widest = 0;
    return WalletDisplay.of(wallet).add(this);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.#widest = Math.max(this.#widest, this.value);
    if (this.#announced !== this.value) this.#announced = undefined;
    this.setState('collecting', this.#display.inFlight(this.currency) > 0);
  }

  protected override render(): TemplateResult {
    const { currency } = this;
    const shown = this.format(this.shown);
    // In a font without tabular digits, 0 is as wide as any.
    const widest = this.format(this.#widest).replace(/\d/g, '0');
    const describe = strings(this.language).amount;
    return html`
      <div part="base" class="base ${artKindOf(currency)}" role="img" aria-label=${describe(shown, currency)}>
        <span part="icon" class="icon"
          ><slot name="icon">${guard([currency], () => currencyIcon(currency))}</slot></span
        >
        <span part="value" class="value" data-widest=${widest}>${shown}</span>
      </div>
      <span class="unseen" role="status">${this.#announced === undefined ? '' : describe(shown, currency)}</span>
      ${this.renderError()}
    `;
  }
}
