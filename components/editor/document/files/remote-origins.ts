import type { Listeners } from '../../../core/model/listeners.js';
import type { FileState } from './file-state.js';
import type { Notices } from './notices.js';

interface Session {
  readonly state: FileState;
  readonly notices: Notices;
  readonly listeners: Listeners;
}

/**
 * Decides from which other origins a document may load pictures, sheets and sounds. The page's own data may use any.
 * A file from the user may have been written by anyone, and a request would tell its author that it was opened.
 */
export class RemoteOrigins {
  /** Goes up whenever an answer of `allows` may have changed. */
  revision = 0;
  readonly #session: Session;
  readonly #allowed = new Set<string>();
  readonly #refused = new Set<string>();
  readonly #asked = new Set<string>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** If it takes the user's agreement, this asks for that, and the session's listeners hear of the answer. */
  allows(url: string): boolean {
    const { origin = location.origin, protocol } = URL.parse(url, document.baseURI) ?? {};
    if (origin === location.origin || protocol === 'data:' || protocol === 'blob:') return true;
    if (!this.#session.state.isFromUser) this.#allowed.add(origin);
    if (this.#allowed.has(origin)) return true;
    if (!this.#refused.has(origin) && !this.#asked.has(origin)) this.#ask(origin);
    return false;
  }

  /** An answer holds for one file. */
  forget(): void {
    for (const origins of [this.#allowed, this.#refused]) origins.clear();
    this.#answer(new Set());
  }

  #ask(origin: string): void {
    const origins = [...this.#asked.add(origin)].join(', ');
    this.#session.notices.ask('origins', {
      question: (texts) => texts.loadsFrom(origins),
      choices: [
        { label: (texts) => texts.load, choose: () => this.#answer(this.#allowed) },
        { label: (texts) => texts.doNotLoad, choose: () => this.#answer(this.#refused) },
      ],
    });
  }

  #answer(verdict: Set<string>): void {
    for (const origin of this.#asked) verdict.add(origin);
    this.#asked.clear();
    this.revision++;
    this.#session.notices.withdraw('origins');
    this.#session.listeners.emit();
  }
}
