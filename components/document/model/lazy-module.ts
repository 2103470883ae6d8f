import { messageOf } from '../../foundation/model/message.js';

/** A module that synchronous code needs only for some documents. An element loads it before it comes to that. */
export class LazyModule<Module> {
  readonly #purpose: string;
  readonly #import: () => Promise<Module>;
  #module?: Module;
  #failure?: Error;

  /** @param purpose Completes "The code for". */
  constructor(purpose: string, load: () => Promise<Module>) {
    this.#purpose = purpose;
    this.#import = load;
  }

  /** Whether it has arrived or failed to. */
  get isSettled(): boolean {
    return (this.#module ?? this.#failure) !== undefined;
  }

  get module(): Module {
    if (this.#module) return this.#module;
    throw this.#failure ?? new Error(`The code for ${this.#purpose} is not loaded yet. Await the element's ready.`);
  }

  /** For code that has imported it itself. */
  provide(module: Module): void {
    this.#module = module;
  }

  /** It never rejects: a failure is thrown to whoever then uses the module. */
  async load(): Promise<void> {
    try {
      this.#module ??= await this.#import();
    } catch (cause) {
      this.#failure = new Error(`The code for ${this.#purpose} could not be loaded (${messageOf(cause)}).`, { cause });
    }
  }
}
