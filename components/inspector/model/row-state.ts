import type { Json, JsonArray } from '../../foundation/model/json.js';

/** A branch with more values than this starts folded. */
const MOST_VALUES_UNFOLDED = 100;

/** What the inspector remembers of a row. That of a list item follows the item, so it also keys the item's DOM. */
export class RowState {
  /** Undefined until the row is first shown. */
  open?: boolean;
  #named?: Map<string, RowState>;
  #items?: { readonly values: JsonArray; readonly states: readonly RowState[] };

  property(key: string): RowState {
    return this.#child(`.${key}`);
  }

  group(name: string): RowState {
    return this.#child(`#${name}`);
  }

  /** One state for each item of the list as it is now. */
  items(values: JsonArray): readonly RowState[] {
    const before = this.#items;
    if (before?.values === values) return before.states;
    const origins = originsOf(before?.values ?? [], values);
    const states = origins.map((origin) => before?.states[origin] ?? new RowState());
    // A single newcomer is one that the user has added, and wants to fill in.
    if (before && values.length === before.values.length + 1) (states[origins.indexOf(-1)] as RowState).open = true;
    this.#items = { values, states };
    return states;
  }

  #child(name: string): RowState {
    const state = (this.#named ??= new Map()).get(name) ?? new RowState();
    this.#named.set(name, state);
    return state;
  }
}

/** For each item, its index in the list before, or -1. An item is known by its identity, else by its place. */
export function originsOf(before: JsonArray, after: JsonArray): number[] {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const waiting = new Map<Json, number[]>();
  for (let index = before.length - tail - 1; index >= head; index--) {
    const item = before[index] as Json;
    const indexes = waiting.get(item) ?? [];
    waiting.set(item, indexes);
    indexes.push(index);
  }
  const origins = after.map((item, index) => {
    if (index < head) return index;
    return index >= after.length - tail ? index - after.length + before.length : waiting.get(item)?.pop();
  });
  const unclaimed = [...waiting.values()].flat().sort((a, b) => b - a);
  return origins.map((origin) => origin ?? unclaimed.pop() ?? -1);
}

export function isSmall(value: Json | undefined): boolean {
  let left = MOST_VALUES_UNFOLDED;
  const fits = (each: Json | undefined): boolean =>
    typeof each === 'object' && each !== null ? Object.values(each).every(fits) : left-- > 0;
  return fits(value);
}
