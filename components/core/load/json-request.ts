import type { GzElement } from '../element.js';
import type { Json } from '../model/json.js';
import { loadJsonFile } from './load-json.js';

/** Loads the file that one of an element's attributes names. A new request aborts the one before it. */
export class JsonRequest {
  /** Resolves once the latest file has arrived or its error is shown. */
  done: Promise<void> = Promise.resolve();
  readonly #host: GzElement;
  readonly #topic: string;
  readonly #read: typeof loadJsonFile;
  #running?: AbortController;

  /** @param topic The topic of its errors. */
  constructor(host: GzElement, topic: string, read = loadJsonFile) {
    this.#host = host;
    this.#topic = topic;
    this.#read = read;
  }

  /** `arrived` may throw to refuse the file. `ended` follows success and failure, but not an abort. */
  load(url: string, arrived: (value: Json, text: string) => void, ended?: () => void): void {
    this.abort();
    const { signal } = (this.#running = new AbortController());
    const unlessAborted =
      <Result>(handle: (result: Result) => void) =>
      (result: Result): void => {
        if (signal.aborted) return;
        handle(result);
        if (!signal.aborted) ended?.();
      };
    this.done = this.#read(url, signal).then(
      unlessAborted(({ value, text }) => this.#host.attempt(this.#topic, url, () => arrived(value, text))),
      unlessAborted((cause) => this.#host.showError(cause, undefined, this.#topic)),
    );
    this.#host.track(this.done);
  }

  abort(): void {
    this.#running?.abort();
    this.#host.clearError(this.#topic);
  }
}
