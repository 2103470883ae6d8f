/** A list of callbacks that can change while it is being called, and that allocates nothing to be called. */
export class Listeners<Message = void> {
  #entries: readonly { listener?: (message: Message) => void }[] = [];

  get size(): number {
    return this.#entries.length;
  }

  /** Returns the function that unsubscribes. */
  add(listener: (message: Message) => void): () => void {
    const entry: { listener?: (message: Message) => void } = { listener };
    this.#entries = [...this.#entries, entry];
    return () => {
      entry.listener = undefined;
      this.#entries = this.#entries.filter((other) => other !== entry);
    };
  }

  /** A listener that throws does not stop the others: the first error is thrown after the last has run. */
  emit(message: Message): void {
    const entries = this.#entries;
    let failure: { error: unknown } | undefined;
    for (let index = 0; index < entries.length; index++) {
      try {
        entries[index]?.listener?.(message);
      } catch (error) {
        failure ??= { error };
      }
    }
    if (failure) throw failure.error;
  }
}
