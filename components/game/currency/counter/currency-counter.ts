import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from '@lit/reactive-element';
import type { CoinEffect } from '../../../formats/coin-effect.js';
import { prefersReducedMotion } from '../../../core/dom.js';
import { baseStyles } from '../../../core/styles/base.js';
import { LazyModule } from '../../../core/load/model/lazy-module.js';
import { artKindOf, slottedIcon } from '../coins/art.js';
import { currencyName } from '../model/currency-name.js';
import { prepareCoins } from '../coins/coin-loader.js';
import { CounterFace } from './counter-face.js';
import { counterStyles } from './currency-counter.styles.js';
import { currencyStyles } from '../currency.styles.js';
import { parseAmount } from '../model/amounts-text.js';
import type { CoinPreset } from '../model/effect.js';
import { amountFormat, type AmountFormat, type AmountStyle } from '../model/format.js';
import type { CoinSource } from '../model/purchase.js';
import type { AnyWallet } from '../model/wallet.js';
import type { RollingDigits } from './rolling-digits.js';
import { WalletDisplay } from '../wallet-display.js';
import { WalletElement } from '../wallet-element.js';

const rollingModule = /* @__PURE__ */ new LazyModule(() => import('./rolling-digits.js'));
const effectModule = /* @__PURE__ */ new LazyModule(() => import('../model/effect.js'));

/**
 * Shows one currency of a wallet, and climbs as coins land in it.
 *
 * @element gz-currency-counter
 * @slot icon - Takes the place of the built-in icon, in prices and in flight too.
 * @csspart base - The pill.
 * @csspart icon - What the coins fly to.
 * @csspart value - The number.
 * @csspart float - The amount that floats up from a source, such as "+500".
 * @csspart error - The message about a property that cannot be read.
 * @cssstate collecting - Coins of its currency are in flight.
 * @cssstate loading - Its wallet's save is being read, and the number is hidden.
 * @cssstate error - A message is on show.
 * @cssprop --gz-color-counter - The pill's background.
 * @cssprop --gz-color-on-counter - The number.
 * @cssprop --gz-color-coin - The icon and the coins of `gold`.
 * @cssprop --gz-color-gem - The icon and the coins of `gems`.
 * @cssprop --gz-color-currency - The icon and the coins of any other currency.
 * @fires {GzCoinArriveEvent} gz-coin-arrive - A coin has landed.
 * @fires {GzSettleEvent} gz-settle - Rewards with a source have been counted in full.
 * @fires {GzErrorEvent} gz-error - A property cannot be read, or pixi or the coins' picture cannot be loaded.
 */
export class GzCurrencyCounter extends WalletElement {
  static override styles: CSSResultGroup = [baseStyles, currencyStyles, counterStyles];
  static override properties: PropertyDeclarations = {
    currency: {},
    effect: {},
    value: {},
    notation: {},
    decimals: {},
    pad: {},
    numberingSystem: { attribute: 'numbering-system' },
    roll: {},
    preload: { type: Boolean },
  };

  /** `compact` writes 999,999 as 999K: it never rounds up. */
  notation?: 'standard' | 'compact';
  /** Digits after the point. Amounts are then minor units: with 2, an amount of 199 is 1.99. */
  decimals?: number | string;
  /** Pads the whole part with zeros to this many digits, and leaves out the group separators. */
  pad?: number | string;
  /** Such as `arab` or `deva`. By default it is the language's own. */
  numberingSystem?: string;
  /** `none` changes the digits without rolling them. */
  roll?: 'digits' | 'none';
  /** Gets the coins ready at once, for a game whose first reward comes from no button. */
  preload = false;

  /** @internal */
  amountStyle: AmountStyle = {};

  #currency = 'gold';
  #effect: CoinPreset | 'none' | CoinEffect = 'burst';
  #goodEffect = this.#effect;
  #format!: AmountFormat;
  /** The currency, the language and the style of the last render. When one changes, the number starts afresh. */
  #look: unknown[] = [];
  #widest = '';
  /** The amount of the last render, unless the next one has nothing to roll from. */
  #rendered?: bigint;
  #face?: CounterFace;
  #digits?: RollingDigits;
  /** The balance to say aloud. It is dropped when the balance moves on, which a screen reader does not report. */
  #announced?: number | bigint;

  constructor() {
    super();
    // The built-in icon stands in for a slotted picture that fails. `load` and `error` do not bubble.
    for (const type of ['load', 'error', 'gz-error']) this.addEventListener(type, this.#restyle, true);
  }

  /** The currency to show. */
  get currency(): string {
    return this.#currency;
  }

  set currency(name: string | null | undefined) {
    const currency = name || 'gold';
    const before = this.#currency;
    if (currency === before) return;
    this.#display.settle(this);
    this.#currency = currency;
    // A counter's own value belongs to whichever currency it shows, so the two can be set in either order.
    void this.ownWallet.sync({ [before]: 0, [currency]: this.ownWallet.balance(before) });
  }

  /** How coins fly to it: a preset's name or an effect. `none` takes no coins, and the number just changes. */
  get effect(): CoinPreset | 'none' | CoinEffect {
    return this.#effect;
  }

  set effect(value: CoinPreset | 'none' | CoinEffect | null | undefined) {
    const effect = (this.#effect = value || 'burst');
    // The reader is fetched only for a counter that has an effect of its own. Without it there are no coins either.
    const reader = effect === 'burst' || effect === 'none' ? undefined : effectModule.load().catch(() => {});
    this.track(
      Promise.resolve(reader).then((module) => {
        if (this.#effect !== effect) return;
        this.readProperty('effect', () => {
          this.#effect = this.#goodEffect;
          module?.readEffect(effect);
          this.#effect = this.#goodEffect = effect;
        });
      }),
    );
  }

  /** The balance, coins in flight included. Setting another amount gives the counter a wallet of its own. */
  get value(): number | bigint {
    return this.wallet.balance(this.currency);
  }

  set value(value: number | bigint | string | null | undefined) {
    this.readProperty('value', () => {
      const { ownWallet } = this;
      const unset = value === null || value === undefined;
      const big = typeof value === 'bigint' || this.wallet.big;
      const amount = parseAmount(value ?? 0, 'The amount', big);
      if (!unset && amount === BigInt(this.value) && !this.ownsWallet && !this.wallet.isStandIn) return;
      ownWallet.big ||= big;
      void ownWallet.sync({ [this.currency]: `${amount}` });
      this.useOwnWallet(!unset);
    });
  }

  /** The amount on display: the balance less what is in flight, and never below zero. */
  get shown(): number | bigint {
    return this.wallet.out(this.#display.shown(this.currency));
  }

  /** Grants an amount of the counter's currency to its wallet, with coins from `source`. It throws as `grant` does. */
  collect(amount: number | bigint | string, source?: CoinSource | null): void {
    // A counter that was added a moment ago has no icon to fly to yet.
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    this.wallet.grant({ [this.currency]: amount }, { source });
  }

  /** @internal */
  get icon(): Element | null {
    return this.#face?.icon ?? null;
  }

  /** @internal */
  announce(): void {
    this.#announced = this.value;
    this.requestUpdate();
  }

  get #display(): WalletDisplay {
    return WalletDisplay.of(this.wallet);
  }

  readonly #restyle = (): void => {
    this.requestUpdate();
    this.#display.looks.emit();
  };

  /** @internal */
  protected override follow(wallet: AnyWallet): () => void {
    this.#look = [];
    // The coins' renderer is given back when the last element leaves the page.
    if (this.preload) prepareCoins([this]);
    return WalletDisplay.of(wallet).add(this);
  }

  protected override willUpdate(changed?: PropertyValues): void {
    super.willUpdate();
    if (this.preload && this.isConnected && (changed?.has('preload') || changed?.has('effect'))) prepareCoins([this]);
    const { language, notation, decimals, pad, numberingSystem } = this;
    const look = [this.currency, language, notation, decimals, pad, numberingSystem];
    if (look.some((each, index) => !Object.is(each, this.#look[index]))) {
      this.#look = look;
      this.#widest = '';
      this.#rendered = undefined;
      this.attempt('format', undefined, () => {
        const style = { notation, decimals, pad, numberingSystem };
        amountFormat(language, style);
        this.amountStyle = style;
      });
      this.#format = amountFormat(language, this.amountStyle);
      this.#restyle();
    }
    if (this.#announced !== this.value) this.#announced = undefined;
    this.setState('loading', this.wallet.ledger?.loading !== undefined);
    this.setState('collecting', this.#display.inFlight(this.currency) > 0);
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const { currency } = this;
    const format = this.#format;
    const shown = format(BigInt(this.shown));
    const label = `${shown} ${currencyName(this.translation, this.language, currency, this.shown, this.amountStyle)}`;
    // In a font without tabular digits, 0 is as wide as any.
    for (const text of [shown, format(BigInt(this.value))])
      if (text.length > this.#widest.length) this.#widest = text.replace(/\d/g, '0');
    this.#face ??= new CounterFace(this.renderRoot, this.#restyle);
    this.#face.show({
      kind: artKindOf(currency),
      iconFailed: slottedIcon(this) === false,
      number: shown,
      widest: this.#widest,
      label,
      announced: this.#announced !== undefined,
    });
    const { errorBox } = this;
    if (errorBox && !errorBox.parentNode) this.renderRoot.append(errorBox);
  }

  protected override updated(): void {
    const from = this.#rendered;
    const to = (this.#rendered = BigInt(this.shown));
    // The starting balance was never on show, so the saved one does not roll from it.
    if (this.wallet.ledger?.loading) this.#rendered = undefined;
    if (from === to) return;
    if (from === undefined || this.roll === 'none' || prefersReducedMotion()) return this.#digits?.stop();
    const roll = (module: NonNullable<typeof rollingModule.current>): void => {
      this.#digits ??= new module.RollingDigits(this.#face!.value);
      if (to === this.#rendered) this.#digits.roll(from, to, this.#format);
    };
    // The plain number is already on show, so a failure to load loses nothing.
    if (rollingModule.current) roll(rollingModule.current);
    else rollingModule.load().then(roll, () => {});
  }
}
