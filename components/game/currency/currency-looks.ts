import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { translationOf } from '../../core/language.js';
import { artKindOf, builtInIcon, slottedIcon } from './coins/art.js';
import { currencyName } from './model/currency-name.js';
import { amountFormat } from './model/format.js';
import type { AnyWallet } from './model/wallet.js';
import { WalletDisplay } from './wallet-display.js';

/** How the currencies of a wallet look outside their counters: as those counters have them. */
export class CurrencyLooks {
  readonly #display: WalletDisplay;
  readonly #language: string;

  constructor(wallet: AnyWallet, language: string) {
    this.#display = WalletDisplay.of(wallet);
    this.#language = language;
  }

  /** A short form never makes an offer look better than it is: a cost rounds up, and a reward down. */
  text(currency: string, amount: number | bigint, side: 'cost' | 'reward'): string {
    const style = { ...this.#display.countersOf(currency)[0]?.amountStyle, pad: 0 };
    return amountFormat(this.#language, style, side === 'cost' ? 'ceil' : 'trunc')(BigInt(amount));
  }

  /** With an amount, the name takes that amount's plural form. */
  name(currency: string, amount?: number | bigint): string {
    const translation = translationOf(this.#language);
    if (amount === undefined) return translation.label(currency);
    return currencyName(
      translation,
      this.#language,
      currency,
      amount,
      this.#display.countersOf(currency)[0]?.amountStyle,
    );
  }

  /** A wallet also counts items, such as a potion. A currency has built-in art, or a counter. */
  isCurrency(name: string): boolean {
    return artKindOf(name) !== 'token' || this.#display.countersOf(name).length > 0;
  }

  /** A copy of a counter's slotted icon, else the built-in one. */
  icon(currency: string): unknown {
    const slotted = this.#slottedIcon(currency);
    const kind = artKindOf(currency);
    return guard([kind, slotted, slotted?.outerHTML], () => (slotted ? copyOf(slotted) : builtInIcon(kind)));
  }

  /** An icon and an amount. A currency that has only the plain token for an icon is written out. */
  render(currency: string, amount: bigint, side: 'cost' | 'reward'): TemplateResult {
    const hasIcon = artKindOf(currency) !== 'token' || this.#slottedIcon(currency);
    const icon = hasIcon ? this.icon(currency) : undefined;
    return html`${icon && html`<span part="icon" class="icon" aria-hidden="true">${icon}</span>`}
      ${this.text(currency, amount, side)} <span class=${icon ? 'unseen' : ''}>${this.name(currency, amount)}</span>`;
  }

  #slottedIcon(currency: string): Element | undefined {
    const icons = this.#display.countersOf(currency).map(slottedIcon);
    return icons.find((icon) => icon && !icon.matches(':state(error)')) || undefined;
  }
}

function copyOf(icon: Element): Node {
  const copy = icon.cloneNode(true) as HTMLElement;
  copy.removeAttribute('slot');
  // The page's rules do not reach the copy. A sprite finds out by itself whether it is pixel art.
  if (icon.localName === 'gz-sprite') copy.toggleAttribute('fill', true);
  else copy.style.imageRendering = getComputedStyle(icon).imageRendering;
  return copy;
}
