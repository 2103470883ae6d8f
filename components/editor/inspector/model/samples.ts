/** How many seconds of a number's past a graph shows. */
export const GRAPH_SECONDS = 5;

/** The recent values of a number. Each holds until the next. */
export class Samples {
  #samples: { readonly time: number; readonly value: number }[] = [];

  /** Notes the value at a time in seconds, and forgets those that the graph no longer shows. */
  add(time: number, value: number): void {
    if (this.#samples.at(-1)?.value !== value) this.#samples.push({ time, value });
    while ((this.#samples[1]?.time ?? Infinity) <= time - GRAPH_SECONDS) this.#samples.shift();
  }

  /** Whether the graph is a level line, which looks the same at any time. */
  get isLevel(): boolean {
    return this.#samples.length <= 1;
  }

  /** The lowest and the highest value, widened to any limits. */
  range(min = Infinity, max = -Infinity): [low: number, high: number] {
    const values = this.#samples.map(({ value }) => value);
    return [Math.min(min, ...values), Math.max(max, ...values)];
  }

  /** An SVG path in a box of 100 by 100, with the present at its right edge. */
  path(now: number, [low, high]: readonly [number, number]): string {
    const yOf = (value: number): string => (high > low ? 100 - ((value - low) / (high - low)) * 100 : 50).toFixed(1);
    const steps = this.#samples.map(({ time, value }, index) =>
      index === 0 ? `M0 ${yOf(value)}` : `H${(100 - ((now - time) / GRAPH_SECONDS) * 100).toFixed(2)}V${yOf(value)}`,
    );
    return steps.length > 0 ? `${steps.join('')}H100` : '';
  }
}
