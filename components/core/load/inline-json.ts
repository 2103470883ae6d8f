import type { ReactiveController, ReactiveElement } from 'lit';

/** Reads an element's `<script type="application/json">` and similar children, whenever they arrive or change. */
export class InlineJson implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #readers: Readonly<Record<string, (text: string) => void>>;
  readonly #lastRead = new Map<string, string>();
  #observer?: MutationObserver;

  /** @param readers For each script type, what takes its text. */
  constructor(host: ReactiveElement, readers: Readonly<Record<string, (text: string) => void>>) {
    this.#host = host;
    this.#readers = readers;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(this.#read);
    this.#observer.observe(this.#host, { childList: true });
    document.addEventListener('readystatechange', this.#read);
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.removeEventListener('readystatechange', this.#read);
  }

  readonly #read = (): void => {
    for (const [type, reader] of Object.entries(this.#readers)) {
      const script = this.#host.querySelector(`:scope > script[type="${type}"]`);
      // The HTML parser may be only part of the way through a last child.
      if (!script || (document.readyState === 'loading' && !script.nextSibling)) continue;
      this.#observer?.observe(script, { childList: true, characterData: true, subtree: true });
      if (script.textContent === this.#lastRead.get(type)) continue;
      this.#lastRead.set(type, script.textContent);
      reader(script.textContent);
    }
  };
}
