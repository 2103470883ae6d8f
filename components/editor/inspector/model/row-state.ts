import { changedKeys } from '../../document/model/revision.js';
import type { Json, JsonArray } from '../../../core/model/json.js';
import { Run } from './run.js';

/** A branch with more values than this starts folded. */
const MOST_VALUES_UNFOLDED = 100;

/** What the inspector remembers of a row. That of a list item follows the item, so it also keys the item's DOM. */
export class RowState {
  /** Undefined until the row is first shown. */
  open?: boolean;
  /** With the space below it: as last measured, else a guess. */
  height?: number;
  /** Whether the key of a map's entry is being typed. */
  renaming?: boolean;
  #run?: Run<RowState>;
  #properties?: Map<string, RowState>;
  #groups?: Map<string, RowState>;
  #items?: { readonly values: JsonArray; readonly states: readonly RowState[] };

  /** The rows inside this one. */
  get run(): Run<RowState> {
    return (this.#run ??= new Run());
  }

  property(key: string): RowState {
    return stateIn((this.#properties ??= new Map()), key);
  }

  /** Lets a property keep its state under a new key. */
  rename(from: string, to: string): void {
    const state = this.property(from);
    this.#properties?.set(to, state).delete(from);
  }

  group(name: string): RowState {
    return stateIn((this.#groups ??= new Map()), name);
  }

  /** One state for each item of the list as it is now. */
  items(values: JsonArray): readonly RowState[] {
    const before = this.#items;
    if (before && changedKeys(before.values, values)) return (this.#items = { ...before, values }).states;
    const origins = originsOf(before?.values ?? [], values);
    const states = origins.map((origin) => before?.states[origin] ?? new RowState());
    // A single new item was most likely added by the user, so it starts unfolded.
    if (before && values.length === before.values.length + 1) (states[origins.indexOf(-1)] as RowState).open = true;
    this.#items = { values, states };
    return states;
  }
}

function stateIn(states: Map<string, RowState>, name: string): RowState {
  let state = states.get(name);
  if (!state) states.set(name, (state = new RowState()));
  return state;
}

/** For each item, its index in the list before, or -1. An item is known by its identity, else by its position. */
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

/** How many plain values a branch holds. It stops counting just past `most`. */
export function countValues(value: Json | undefined, most = MOST_VALUES_UNFOLDED): number {
  let count = 0;
  const fits = (each: Json | undefined): boolean => {
    if (typeof each !== 'object' || each === null) return ++count <= most;
    return (Array.isArray(each) ? each : Object.values(each)).every(fits);
  };
  fits(value);
  return count;
}

export const isSmall = (value: Json | undefined): boolean => countValues(value) <= MOST_VALUES_UNFOLDED;
