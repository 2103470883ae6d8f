import { messageOf } from '../../model/message.js';

/** A module that synchronous code needs only sometimes. An element loads it before it comes to that. */
export class LazyModule<Module> {
  readonly #import: () => Promise<Module>;
  #module?: Module;
  #failure?: Error;

  constructor(load: () => Promise<Module>) {
    this.#import = load;
  }

  get isLoaded(): boolean {
    return this.#module !== undefined;
  }

  /** Whether it has arrived or failed to. */
  get isSettled(): boolean {
    return this.isLoaded || this.#failure !== undefined;
  }

  /** Throws unless it is loaded. */
  get module(): Module {
    if (this.#module) return this.#module;
    throw this.#failure ?? new Error("A part of Gizmokit is not loaded yet. Await the element's ready.");
  }

  /** For code that has imported it itself. */
  provide(module: Module): void {
    this.#module ??= module;
  }

  /** It never rejects: a failure is thrown to whoever then uses the module. */
  async load(): Promise<void> {
    try {
      this.#module ??= await this.#import();
    } catch (cause) {
      this.#failure = new Error(`A part of Gizmokit could not be loaded (${messageOf(cause)}).`, { cause });
    }
  }
}
