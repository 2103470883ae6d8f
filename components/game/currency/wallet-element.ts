import type { PropertyDeclarations } from '@lit/reactive-element';
import { GzElement } from '../../core/element.js';
import { ProviderLink } from '../../core/provider-link.js';
import { Subscription } from '../../core/subscription.js';
import { countCoinUser } from './coins/coin-loader.js';
import { walletContext } from './context.js';
import { Wallet, type AnyWallet } from './model/wallet.js';

/**
 * Finds the wallet that an element works with, follows it, and reports properties that cannot be read.
 */
export abstract class WalletElement extends GzElement {
  // The decorators would cost a counter half a kilobyte.
  static override properties: PropertyDeclarations = { for: {}, wallet: { attribute: false } };

  /**
   * The ids of providers to use before the nearest one above.
   * @default ''
   */
  get for(): string {
    return this.#for;
  }

  set for(ids: string) {
    this.#for = ids;
    // At once, so that a reward in the next line of code reaches the new wallet.
    this.#link.sync();
  }

  #for = '';
  /** @internal The private default, which also holds the element's own amounts. */
  protected readonly ownWallet: AnyWallet = new Wallet();
  #given?: AnyWallet;
  #hasOwnAmounts = false;
  /** Holds what is granted while `for` has found no wallet, to pass it on. */
  #standIn?: AnyWallet;
  /** The last loading of a save that `ready` has been told to wait for. */
  #awaited?: Promise<void>;
  /** The properties that could not be read, and the causes that are yet to be shown. */
  readonly #faults = new Set<string>();
  readonly #unreported = new Map<string, unknown>();

  readonly #link = new ProviderLink(this, walletContext, () => this.rebind());
  readonly #subscription = new Subscription(
    this,
    () => this.wallet,
    (wallet) => this.follow(wallet),
  );

  /** The wallet in use: the one set here, else one with the element's own amounts, else a provider's. */
  get wallet(): Wallet<boolean> {
    if (this.#given || this.#hasOwnAmounts) return this.#given ?? this.ownWallet;
    if (this.#link.isWaiting) return (this.#standIn ??= Object.assign(new Wallet(), { isStandIn: true }));
    return this.#link.value ?? this.ownWallet;
  }

  set wallet(wallet: Wallet<boolean> | null | undefined) {
    this.readProperty('wallet', () => {
      // Not `instanceof`, because the wallet may come from another copy of the kit.
      if (wallet && !wallet.outcomes) throw new TypeError('This is not a Wallet. Use new Wallet(balances).');
      this.#given = wallet ?? undefined;
      this.rebind();
    });
  }

  /** @internal Whether the wallet is the element's own or was set on it, and so is not a provider's. */
  protected get ownsWallet(): boolean {
    return this.wallet === (this.#given ?? this.ownWallet);
  }

  /** @internal Whether some property holds what could not be read. */
  protected get faulty(): boolean {
    return this.#faults.size > 0;
  }

  override connectedCallback(): void {
    // First, since a counter with `preload` asks for the coins as it connects.
    countCoinUser(1);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    countCoinUser(-1);
  }

  /** Faults are reported here, and not as they are found, so that `gz-error` can bubble through the page. */
  protected override willUpdate(): void {
    for (const [name, cause] of this.#unreported) {
      this.#unreported.delete(name);
      this.showError(cause, name, name);
    }
    const loading = this.wallet.ledger?.loading;
    if (loading && loading !== this.#awaited) this.track(loading.then(() => this.requestUpdate()));
    this.#awaited = loading;
  }

  /** @internal Starts to listen to a wallet, and returns the function that stops. */
  protected abstract follow(wallet: AnyWallet): () => void;

  /** @internal Follows a change of wallet now. */
  protected rebind(): void {
    this.#subscription.sync();
    this.requestUpdate();
    const { wallet } = this;
    const standIn = this.#standIn;
    if (!standIn || standIn === wallet || wallet === this.ownWallet) return;
    this.#standIn = undefined;
    this.attempt('', undefined, () => wallet.grant(standIn.toJSON()));
  }

  /** @internal Puts the private wallet before any provider's, or behind it again. */
  protected useOwnWallet(use: boolean): void {
    this.#hasOwnAmounts = use;
    this.rebind();
  }

  /** @internal Reads a property. If that throws, the fault shows until the property is set to something good. */
  protected readProperty(name: string, read: () => void): void {
    try {
      read();
      this.#faults.delete(name);
      this.#unreported.delete(name);
      this.clearError(name);
    } catch (cause) {
      this.#faults.add(name);
      this.#unreported.set(name, cause);
    }
    this.requestUpdate();
  }
}
