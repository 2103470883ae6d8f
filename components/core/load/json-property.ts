import type { GzElement } from '../element.js';
import { jsonParser } from './load-json.js';

/** Reads what is given to a property that takes data or JSON text, in an element that does not ship the kit's parser. */
export class JsonProperty {
  readonly #host: GzElement;
  readonly #topic: string;
  #turn = 0;

  /** @param topic The topic of its errors. */
  constructor(host: GzElement, topic: string) {
    this.#host = host;
    this.#topic = topic;
  }

  /**
   * Good data is in force at once. A fault is reported later, so that `gz-error` can bubble through the page.
   * @param use Throws to refuse the data.
   */
  take(source: string, given: unknown, use: (data: unknown) => void): void {
    const host = this.#host;
    const turn = ++this.#turn;
    try {
      use(typeof given === 'string' ? JSON.parse(given) : given);
      host.clearError(this.#topic);
      host.requestUpdate();
    } catch {
      // The kit's parser also reads comments, and names the line of a fault.
      const retry = async (): Promise<void> => {
        const parser = await (typeof given === 'string' ? jsonParser.load() : undefined);
        if (turn !== this.#turn) return;
        host.attempt(this.#topic, source, () => use(parser ? parser.parseJson(given as string) : given));
        host.requestUpdate();
      };
      host.track(retry());
    }
  }
}
