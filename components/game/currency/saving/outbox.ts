import { amountIn } from '../model/amounts.js';
import type { Entry } from '../model/shared-wallet.js';
import type { Journal } from './wallet-storage.js';

/** The changes of one visit that the save does not hold yet. They go to the journal when the page may be ending. */
export class Outbox {
  /** What went wrong with the last exchange. Nothing is journaled for a save that is `unreadable`. */
  trouble?: 'unreadable' | 'unwritable';
  #entries: Entry[] = [];
  readonly #journaled = new WeakSet<Entry>();
  readonly #journal: Journal;
  readonly #failed: (cause: unknown) => void;

  constructor(journal: Journal, failed: (cause: unknown) => void) {
    this.#journal = journal;
    this.#failed = failed;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
    // A listener that is added during `pagehide` is not called, but the page then still becomes hidden.
    document.addEventListener('visibilitychange', this.#writeJournal);
    addEventListener('pagehide', this.#writeJournal);
    // A hidden page may end with no further event. If its store keeps failing, it would fill localStorage, though.
    if (document.hidden && !this.trouble) this.#writeJournal();
  }

  remove(entries: readonly Entry[]): void {
    const gone = new Set(entries);
    this.#entries = this.#entries.filter((entry) => !gone.has(entry));
    for (const entry of entries) if (this.#journaled.has(entry)) this.#journal.remove(entry);
    if (this.#entries.length > 0) return;
    document.removeEventListener('visibilitychange', this.#writeJournal);
    removeEventListener('pagehide', this.#writeJournal);
  }

  /** Joins each run of grants into one, so that income which ticks does not pile up while the store fails. */
  joinGrants(): void {
    const canJoin = (entry?: Entry): boolean => entry?.type === 'grant' && !this.#journaled.has(entry);
    const joined: Entry[] = [];
    for (const entry of this.#entries) {
      if (canJoin(entry) && canJoin(joined.at(-1))) {
        const reward = new Map(joined.pop()!.reward);
        for (const [currency, amount] of entry.reward!) reward.set(currency, amountIn(reward, currency) + amount);
        joined.push({ ...entry, reward });
      } else joined.push(entry);
    }
    this.#entries = joined;
  }

  readonly #writeJournal = (): void => {
    if (this.trouble === 'unreadable') return;
    try {
      for (const entry of this.#entries) {
        if (!this.#journaled.has(entry)) this.#journal.add(entry);
        this.#journaled.add(entry);
      }
    } catch (cause) {
      this.#failed(cause);
    }
  };
}
