import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { clientFrame, prefersReducedMotion } from '../foundation/dom.js';
import { keepButtonKeys } from '../foundation/keys.js';
import { baseStyles } from '../foundation/styles/base.js';
import { artKindOf, currencyIcon } from './art.js';
import { buyButtonStyles } from './buy-button.styles.js';
import { prepareCoins } from './coin-loader.js';
import { currencyStyles } from './currency.styles.js';
import { parseAmounts } from './model/amounts-text.js';
import type { Amounts, AmountsInit } from './model/amounts.js';
import { strings } from './strings.js';
import { WalletElement } from './wallet-element.js';

/** How long the button says what is missing, in milliseconds. */
const MESSAGE_TIME = 3000;
const SHAKE = [0, -7, 6, -5, 3, -1, 0].map((x) => ({ transform: `translateX(${x}px)` }));
/** The least distance from the message to the edge of the viewport. */
const MARGIN = 4;

/**
 * A button that shows a price and makes a purchase. With no cost, it claims a reward.
 *
 * @element gz-buy-button
 * @slot - The label, before the price.
 * @csspart base - The button.
 * @csspart price - The icon and amount of one currency of the cost.
 * @csspart icon - A price's icon.
 * @csspart message - The bubble that says what is missing.
 * @csspart error - The message about a property that cannot be read.
 * @cssstate unaffordable - The wallet lacks the cost.
 * @cssstate error - A message is on show.
 * @cssprop --gz-color-buy - The face.
 * @cssprop --gz-color-buy-off - The face while unaffordable or disabled.
 * @cssprop --gz-color-on-buy - The text.
 * @cssprop --gz-color-short - A price that the wallet lacks.
 * @cssprop --gz-color-missing - The bubble.
 * @fires {GzErrorEvent} gz-error - A property cannot be read, or the reward does not fit in the wallet.
 */
export class GzBuyButton extends WalletElement {
  static override styles: CSSResultGroup = [baseStyles, currencyStyles, buyButtonStyles];
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** The game's own name for what is bought, which the wallet's events pass on. */
  @property() item?: string;
  @property({ type: Boolean, reflect: true }) disabled = false;

  #cost: Amounts = {};
  #reward: Amounts = {};
  /** Runs while the button says what is missing. */
  #messageTimer?: number;

  /** As `gems:10`, or as an object. */
  get cost(): Amounts {
    return this.#cost;
  }

  @property()
  set cost(value: AmountsInit | string | null | undefined) {
    this.readProperty('cost', () => (this.#cost = parseAmounts(value)));
  }

  /** As `gold:500 potion:1`, or as an object. */
  get reward(): Amounts {
    return this.#reward;
  }

  @property()
  set reward(value: AmountsInit | string | null | undefined) {
    this.readProperty('reward', () => (this.#reward = parseAmounts(value)));
  }

  /** Presses the button, as a key would. */
  override click(): void {
    // The inner button must be there, and disabled or not as the properties now say.
    if (this.isConnected) this.performUpdate();
    this.#button?.click();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hideMessage();
  }

  get #button(): HTMLButtonElement | null | undefined {
    return this.shadowRoot?.querySelector('button');
  }

  /** A price that could not be read must never sell for nothing, nor for the price before it. */
  get #blocked(): boolean {
    return this.disabled || this.faulty;
  }

  async #buy(event: MouseEvent): Promise<void> {
    if (this.#blocked) return;
    const { item, cost, reward } = this;
    // A click made by a key or by code counts no presses, and has no place.
    const source = event.detail > 0 ? { x: event.clientX, y: event.clientY } : this.#button;
    this.clearError();
    const result = await this.wallet.purchase({ item: item ?? undefined, cost, reward }, { source });
    this.#hideMessage();
    if (result.ok || !this.isConnected) return;
    this.#messageTimer = setTimeout(() => this.#hideMessage(), MESSAGE_TIME);
    this.requestUpdate();
    if (!prefersReducedMotion()) this.#button?.animate(SHAKE, 380);
  }

  #hideMessage(): void {
    clearTimeout(this.#messageTimer);
    this.#messageTimer = undefined;
    this.requestUpdate();
  }

  #keyDown(event: KeyboardEvent): void {
    keepButtonKeys(event);
    // A held Enter would click again and again, and empty the wallet.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.setState('unaffordable', this.wallet.missingFor(this.cost) !== undefined);
  }

  protected override render(): TemplateResult {
    const texts = strings(this.language);
    const prices = Object.entries(this.cost).filter(([, amount]) => amount > 0);
    const missing = Object.entries(this.wallet.missingFor(this.cost) ?? {});
    const isShort = (currency: string): boolean => missing.some(([name]) => name === currency);
    const label = prices.length > 0 || this.faulty ? texts.buy : texts.claim;
    const message =
      this.#messageTimer !== undefined &&
      missing.length > 0 &&
      texts.missing(missing.map(([currency, amount]) => [this.format(amount), currency]));
    return html`
      <button
        part="base"
        class="base"
        type="button"
        ?disabled=${this.#blocked}
        @click=${(event: MouseEvent) => this.track(this.#buy(event))}
        @keydown=${this.#keyDown}
        @pointerenter=${prepareCoins}
        @focus=${prepareCoins}
      >
        <slot><span class=${prices.length > 0 ? 'unseen' : ''}>${label}</span></slot>
        ${prices.map(([currency, amount]) => this.#renderPrice(currency, amount, isShort(currency)))}
      </button>
      <div role="status" class="live">
        ${message ? html`<div part="message" class="message" dir="auto">${message}</div>` : nothing}
      </div>
      ${this.renderError()}
    `;
  }

  /** A currency with no icon of its own is written out. */
  #renderPrice(currency: string, amount: number, short: boolean): TemplateResult {
    const hasIcon = artKindOf(currency) !== 'token';
    const icon = html`<span part="icon" class="icon">${guard([currency], () => currencyIcon(currency))}</span>`;
    return html`
      <span part="price" class="price ${short ? 'short' : ''}">
        ${hasIcon ? icon : nothing} ${this.format(amount)} <span class=${hasIcon ? 'unseen' : ''}>${currency}</span>
      </span>
    `;
  }

  /** Keeps the message inside the viewport. */
  protected override updated(): void {
    const message = this.renderRoot.querySelector<HTMLElement>('.message');
    if (!message) return;
    message.classList.remove('below');
    message.style.removeProperty('--_shift');
    const { top, left, right } = message.getBoundingClientRect();
    const shift = Math.max(0, MARGIN - left) + Math.min(0, document.documentElement.clientWidth - MARGIN - right);
    message.classList.toggle('below', top < MARGIN);
    message.style.setProperty('--_shift', `${shift / clientFrame(this).scaleX}px`);
  }
}
