// Where a wallet is kept. The save is in IndexedDB, whose transactions are atomic across tabs. A page that is being
// left cannot finish a transaction, so its last changes wait in a journal in localStorage, which is written at once.
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Entry } from '../model/shared-wallet.js';
import { readEntry, writeEntry } from '../model/stored-wallet.js';

let database: UseStore | undefined;

/** Reads a save and writes what `revise` returns, in one transaction. If that is nothing, nothing is written. */
export async function reviseSave(key: string, revise: (stored: unknown) => object | undefined): Promise<void> {
  database ??= createStore('gizmokit-wallets', 'wallets');
  await database('readwrite', async (store) => {
    const write = promisifyRequest(store.get(key)).then((stored) => {
      const revised = revise(stored);
      return revised && promisifyRequest(store.put(revised, key));
    });
    await Promise.all([write, promisifyRequest(store.transaction)]);
  });
}

/** Each change has a key of its own and is never rewritten, so any tab may remove it once the save holds it. */
export class Journal {
  readonly #prefix: string;

  constructor(key: string) {
    this.#prefix = `gizmokit/wallet-change ${JSON.stringify(key)} `;
  }

  owns(storageKey: string | null): boolean {
    return storageKey?.startsWith(this.#prefix) ?? false;
  }

  /** The changes of every visit, each visit's in order. One that cannot be read is left where it is. */
  read(unreadable: (cause: unknown) => void): Entry[] {
    const entries: Entry[] = [];
    for (const storageKey of Object.keys(localStorage)) {
      const text = this.owns(storageKey) && localStorage.getItem(storageKey);
      try {
        if (text) entries.push(readEntry(text));
      } catch (cause) {
        unreadable(cause);
      }
    }
    return entries.sort((a, b) => a.number - b.number);
  }

  add(entry: Entry): void {
    localStorage.setItem(this.#keyOf(entry), writeEntry(entry));
  }

  remove(entry: Entry): void {
    localStorage.removeItem(this.#keyOf(entry));
  }

  #keyOf({ visit, number }: Entry): string {
    return `${this.#prefix}${visit} ${number}`;
  }
}
