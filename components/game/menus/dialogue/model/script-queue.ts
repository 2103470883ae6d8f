/** Gives lines one after another, and is told the choice that was made for each. */
export type Script<Line, Result> = Iterator<Line, Result, number | undefined>;

interface Entry<Line> {
  readonly script: Script<Line, unknown>;
  resolve(result: unknown): void;
  reject(cause: unknown): void;
}

/** Runs scripts in the order in which they were added. Each one's promise settles, whatever happens to it. */
export class ScriptQueue<Line> {
  readonly #entries: Entry<Line>[] = [];
  readonly #show: (line?: Line) => void;

  /** @param show Gets each line, and undefined when none is left. */
  constructor(show: (line?: Line) => void) {
    this.#show = show;
  }

  /** Resolves to what the script returns, or to undefined if the queue is cleared first. */
  add<Result>(script: Script<Line, Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#entries.push({ script, resolve, reject }) === 1) this.next();
    });
  }

  /** Ends the line on show. */
  next(choice?: number): void {
    const entries = this.#entries;
    for (let entry; (entry = entries[0]); choice = undefined) {
      try {
        const step = entry.script.next(choice);
        if (step.done) entry.resolve(step.value);
        else if (entry === entries[0]) return this.#show(step.value);
      } catch (cause) {
        entry.reject(cause);
      }
      // A story can call the game, which may have cleared the queue and started something else.
      if (entry !== entries[0]) return;
      entries.shift();
    }
    this.#show();
  }

  clear(): void {
    for (const entry of this.#entries.splice(0)) entry.resolve(undefined);
    this.#show();
  }
}
