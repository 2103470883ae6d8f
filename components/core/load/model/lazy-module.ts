import { fault, messageOf, say } from '../../model/message.js';

/** Code that is fetched on first use. It is for large libraries, and for what only some players need. */
export class LazyModule<Module> {
  readonly #import: () => Promise<Module>;
  readonly #failureId: string;
  #current?: Module;

  /** @param failureId The id of the message for a failure, with `{reason}` in it. */
  constructor(load: () => Promise<Module>, failureId = 'A part of Gizmokit could not be loaded ({reason}).') {
    this.#import = load;
    this.#failureId = failureId;
  }

  /** The module, if it has arrived. */
  get current(): Module | undefined {
    return this.#current;
  }

  /** Fetches the module. It rejects with a message that an element can show. */
  async load(): Promise<Module> {
    try {
      return (this.#current ??= await this.#import());
    } catch (cause) {
      throw fault(Error, say(this.#failureId, { reason: messageOf(cause) }), { cause });
    }
  }
}
