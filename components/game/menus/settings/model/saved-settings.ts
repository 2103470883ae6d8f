import { checkFormat } from '../../../../core/model/format.js';
import { isObject } from '../../../../core/model/json.js';
import { messageOf, say, wordingOf, type Wording } from '../../../../core/model/message.js';

const FORMAT = 'gizmokit/settings';

/** Values by key. Among changes, undefined takes a value away. */
export type Entries = ReadonlyMap<string, unknown>;

/** One text in a storage. Either method may throw. */
export interface StoredText {
  read(): string | null;
  write(text: string, suffix?: string): void;
}

function parse(text: string | null): Entries {
  if (text === null) return new Map();
  const data = JSON.parse(text);
  checkFormat(data, FORMAT, 1);
  if (!isObject(data.values)) throw new TypeError('"values" must be an object, with an entry for each setting.');
  return new Map(Object.entries(data.values));
}

/** The values that a player has chosen. It knows no schema, so it keeps those of other releases and other screens. */
export class SavedSettings {
  /** Why the storage cannot be read or written, as of the last try. */
  problem?: Wording;
  readonly #storage?: StoredText;
  #stored: Entries = new Map();
  /** The changes that the storage has not taken. Without a storage, that is all of them. */
  #unsaved: Entries = new Map();

  constructor(storage?: StoredText) {
    this.#storage = storage;
    this.load();
  }

  get(key: string): unknown {
    return (this.#unsaved.has(key) ? this.#unsaved : this.#stored).get(key);
  }

  /** Reads the storage again. If that fails, the values stay as they are. */
  load(): void {
    try {
      this.#stored = parse(this.#storage?.read() ?? null);
      if (this.#unsaved.size === 0) this.problem = undefined;
    } catch (cause) {
      const reason = wordingOf(cause);
      this.problem = say('The stored settings could not be read, and are not used ({+reason}).', { reason });
    }
  }

  /** Writes only these keys over what is stored now, so that another tab's change of another setting stays. */
  change(changes: Entries): void {
    this.#unsaved = new Map([...this.#unsaved, ...changes]);
    const storage = this.#storage;
    if (!storage || this.#unsaved.size === 0) return;
    try {
      const merged = new Map([...this.#readOrPutAside(storage), ...this.#unsaved]);
      storage.write(JSON.stringify({ format: FORMAT, version: 1, values: Object.fromEntries(merged) }));
      [this.#stored, this.#unsaved, this.problem] = [merged, new Map(), undefined];
    } catch (cause) {
      this.problem = say('The settings could not be stored ({reason}).', { reason: messageOf(cause) });
    }
  }

  /** What cannot be read may be a newer release's, so it is copied before it is replaced. */
  #readOrPutAside(storage: StoredText): Entries {
    const text = storage.read();
    try {
      return parse(text);
    } catch {
      storage.write(text!, '/unreadable');
      return this.#stored;
    }
  }
}
