import { Listeners } from '../../../core/model/listeners.js';
import { fault as errorOf, say } from '../../../core/model/message.js';
import { amountIn, readAmounts, writeAmounts, type Sums } from '../model/amounts.js';
import type { Change, Ledger, Refusal } from '../model/ledger.js';
import type { Order } from '../model/purchase.js';
import { applyEntry, takeTurn, visitIn, type Entry, type SharedWallet } from '../model/shared-wallet.js';
import { readGamesSave, readStoredWallet, writeStoredWallet } from '../model/stored-wallet.js';
import type { AnyWallet } from '../model/wallet.js';
import { Outbox } from './outbox.js';
import { UnreadableSaveError, unreadableSave, unwritableSave } from './save-errors.js';
import { Journal, reviseSave } from './wallet-storage.js';

/** How often a tab looks whether another tab's `confirm` has ended, in milliseconds. */
const TURN_POLL_TIME = 100;

/**
 * Keeps a wallet in step with its save. The wallet shows the save as it was last read, with this tab's unsaved
 * changes on top. An exchange sends those changes and reads the save again, in one transaction.
 */
export class WalletSaver implements Ledger {
  readonly wallet: AnyWallet;
  readonly key: string;
  loading?: Promise<void>;
  /** Whether the save has ever been read. */
  wasRead = false;
  /** Why the last exchange failed, or what it had to leave out. */
  fault?: Error;

  readonly #visit = crypto.getRandomValues(new Uint32Array(2)).join('-');
  #count = 0;
  /** What the wallet holds while nothing is stored. */
  #start: SharedWallet;
  #saved?: SharedWallet;
  readonly #journal: Journal;
  readonly #outbox: Outbox;
  /** The purchases that wait for the save's decision. */
  readonly #undecided = new Map<Entry, (refusal?: Refusal) => void>();
  readonly #users = new Listeners<Error | undefined>();
  #turn?: 'wanted' | 'held';
  #lastExchange: Promise<void> = Promise.resolve();
  #nextExchange?: Promise<void>;
  #loaded!: () => void;

  /** The saver that a wallet has, or a new one. Call `use` on it. */
  static of(wallet: AnyWallet, key: string): WalletSaver {
    const saver = (wallet.ledger ??= new WalletSaver(wallet, key)) as WalletSaver;
    if (saver.key !== key)
      throw errorOf(Error, say('This wallet is already saved under "{key}". Stop that first.', { key: saver.key }));
    return saver;
  }

  private constructor(wallet: AnyWallet, key: string) {
    this.wallet = wallet;
    this.key = key;
    this.#start = {
      balances: readAmounts(wallet.toJSON(), 'balance', true),
      items: new Set(wallet.bought),
      visits: [],
    };
    this.#journal = new Journal(key);
    this.#outbox = new Outbox(this.#journal, (cause) => this.#report(unwritableSave(key, cause)));
    this.loading = new Promise((resolve) => (this.#loaded = resolve));
  }

  /**
   * `listener` hears of each new fault, and hears nothing as its argument once the fault is over. Returns the function
   * that stops. The wallet is saved until its last user has stopped.
   */
  use(listener: (fault?: Error) => void): () => void {
    const remove = this.#users.add(listener);
    return () => {
      remove();
      if (this.#users.size > 0 || this.wallet.ledger !== this) return;
      // The changes that are on their way are still saved, but no later exchange reaches the wallet.
      while (this.#undecided.size > 0) this.#show(this.#outbox.entries);
      this.wallet.ledger = undefined;
      this.#loaded();
    };
  }

  /** Loads the save, and loads it again whenever another tab changes it. Returns the function that stops. */
  followOtherTabs(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const exchange = (): void => void this.exchange();
    const channel = this.#openChannel();
    channel.onmessage = ({ data }) => data !== this.#visit && exchange();
    addEventListener('storage', ({ key, newValue }) => newValue && this.#journal.owns(key) && exchange(), { signal });
    // A page that was frozen has missed the messages.
    document.addEventListener('visibilitychange', () => document.hidden || exchange(), { signal });
    exchange();
    return () => {
      listening.abort();
      channel.close();
    };
  }

  /** Puts back what the wallet held before it was saved, unless it is still being saved. */
  restoreStart(): void {
    if (!this.wallet.ledger) this.wallet.load(new Map(this.#start.balances), new Set(this.#start.items));
  }

  startWith(balances: Sums): void {
    this.#start = { ...this.#start, balances };
    this.#show();
  }

  record(change: Change): void {
    this.#send(change);
  }

  decide({ item, once, cost, reward }: Order, decided: (refusal?: Refusal) => void): void {
    this.#undecided.set(this.#send({ type: 'purchase', item, once, cost, reward }), decided);
  }

  async takeTurn(): Promise<() => void> {
    this.#turn = 'wanted';
    for (await this.exchange(); this.#turn === 'wanted' && !this.#outbox.trouble; await this.exchange())
      await new Promise((resolve) => setTimeout(resolve, TURN_POLL_TIME));
    return () => {
      this.#turn = undefined;
      void this.exchange();
    };
  }

  /** Resolves after an exchange that began later than this call. Calls that come close together share one. */
  exchange(): Promise<void> {
    return (this.#nextExchange ??= this.#lastExchange =
      this.#lastExchange.then(() => {
        this.#nextExchange = undefined;
        return this.#exchangeNow();
      }));
  }

  #send(change: Change): Entry {
    const entry = { time: Date.now(), ...change, visit: this.#visit, number: ++this.#count, big: this.wallet.big };
    this.#outbox.add(entry);
    void this.exchange();
    return entry;
  }

  async #exchangeNow(): Promise<void> {
    const outbox = this.#outbox;
    let fault: Error | undefined;
    let committed = (): void => {};
    let sent: readonly Entry[] = [];
    try {
      await reviseSave(this.key, (stored) => {
        const journaled = this.#journal
          .read((cause) => (fault = unreadableSave(this.key, cause)))
          .filter(({ visit }) => visit !== this.#visit);
        const { saved, isNew } = this.#read(stored, journaled);
        sent = [...outbox.entries];
        const { revised, hasChanged, gotTurn } = this.#revise(saved, sent);
        const writes = isNew || hasChanged;
        committed = () => {
          if (writes) this.#saved = revised;
          if (gotTurn && this.#turn) this.#turn = 'held';
          for (const entry of journaled) this.#journal.remove(entry);
          outbox.remove(sent);
          if (writes) this.#tellOtherTabs();
        };
        return writes ? { ...(stored as object), ...writeStoredWallet(revised) } : undefined;
      });
      outbox.trouble = undefined;
      committed();
    } catch (cause) {
      outbox.trouble = cause instanceof UnreadableSaveError ? 'unreadable' : 'unwritable';
      fault = cause instanceof UnreadableSaveError ? cause : unwritableSave(this.key, cause);
      // The game goes on with what this tab knows, and the next exchange sends these changes again.
      sent = [...outbox.entries];
      outbox.joinGrants();
    }
    const wasLoading = this.loading !== undefined;
    this.loading = undefined;
    this.#show(sent, wasLoading);
    this.#report(fault);
    this.#loaded();
  }

  /** The save with what other visits left in the journal. `isNew` says that the store does not hold all of that. */
  #read(stored: unknown, journaled: readonly Entry[]): { saved: SharedWallet; isNew: boolean } {
    const { big } = this.wallet;
    const gamesText = stored === undefined ? localStorage.getItem(this.key) : null;
    try {
      const found = stored === undefined ? readGamesSave(gamesText, big) : readStoredWallet(stored, big);
      const saved = found ?? structuredClone(this.#start);
      const applied = journaled.filter((entry) => applyEntry(saved, entry, Date.now()));
      // A bigint wallet's change may have made it too big for this one.
      if (applied.length > 0) readAmounts(writeAmounts(saved.balances, String), 'balance', big);
      this.#saved = found || applied.length > 0 ? saved : undefined;
      this.wasRead = true;
      return { saved, isNew: applied.length > 0 || (found !== undefined && stored === undefined) };
    } catch (cause) {
      throw unreadableSave(this.key, cause);
    }
  }

  /** A copy of the save with this visit's changes, and with its turn taken or given back. */
  #revise(
    saved: SharedWallet,
    sent: readonly Entry[],
  ): { revised: SharedWallet; hasChanged: boolean; gotTurn: boolean } {
    const revised = structuredClone(saved);
    const now = Date.now();
    const applied = sent.filter((entry) => applyEntry(revised, entry, now));
    const gotTurn = this.#turn === 'wanted' && takeTurn(revised, this.#visit, now);
    const visit = visitIn(revised, this.#visit);
    const endsTurn = !this.#turn && visit?.askingSince !== undefined;
    if (endsTurn) delete visit.askingSince;
    if (visit) visit.refused = visit.refused.filter(([number]) => sent.some((entry) => entry.number === number));
    return { revised, gotTurn, hasChanged: applied.length > 0 || gotTurn || endsTurn };
  }

  /** Brings the wallet up to date, and ends the purchases among `settled`. */
  #show(settled: readonly Entry[] = [], alwaysTell = false): void {
    const { wallet } = this;
    if (wallet.ledger !== this) return;
    const purchases = settled.filter((entry) => this.#undecided.has(entry));
    const view = structuredClone(this.#saved ?? this.#start);
    for (const entry of this.#outbox.entries)
      if (!this.#undecided.has(entry) || purchases.includes(entry)) applyEntry(view, entry, Date.now());

    const refusals = new Map(visitIn(view, this.#visit)?.refused);
    // A purchase that the player saw fail must not be made by a later exchange.
    this.#outbox.remove(purchases.filter(({ number }) => refusals.has(number)));
    const endings = purchases.map((entry) => {
      const decided = this.#undecided.get(entry)!;
      this.#undecided.delete(entry);
      return () => decided(refusals.get(entry.number));
    });
    if (endings.length > 0) wallet.load(view.balances, view.items, () => endings.forEach((end) => end()));
    else if (alwaysTell || !this.#isShown(view)) wallet.load(view.balances, view.items);
  }

  #isShown({ balances, items }: SharedWallet): boolean {
    const { wallet } = this;
    const currencies = [...balances.keys(), ...Object.keys(wallet.toJSON())];
    return (
      currencies.every((currency) => amountIn(balances, currency) === BigInt(wallet.balance(currency))) &&
      items.size === wallet.bought.size &&
      [...items].every((item) => wallet.bought.has(item))
    );
  }

  #openChannel(): BroadcastChannel {
    return new BroadcastChannel(`gizmokit/wallet ${this.key}`);
  }

  #tellOtherTabs(): void {
    const channel = this.#openChannel();
    channel.postMessage(this.#visit);
    channel.close();
  }

  #report(fault?: Error): void {
    if (fault?.message === this.fault?.message) return;
    this.fault = fault;
    this.#users.emit(fault);
  }
}
