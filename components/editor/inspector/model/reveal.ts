import { isArray, isObject } from '../../../core/model/json.js';
import { parsePointer } from '../../../core/model/pointer.js';
import { outlineOf } from './outline.js';
import { inspectChild, type InspectedValue } from './inspected-value.js';
import type { RowState } from './row-state.js';

/** Unfolds everything from the root down to a path, and has the rows on the way mounted. */
export function reveal(root: InspectedValue, rootState: RowState, path: string): void {
  let [inspected, state] = [root, rootState];
  for (const key of parsePointer(path.slice(root.path.length))) {
    state.open = true;
    const { value } = inspected;
    const next = isArray(value) ? state.items(value)[Number(key)] : isObject(value) ? state.property(key) : undefined;
    if (!next) return;
    const group = isArray(value)
      ? undefined
      : outlineOf(inspected, state).entries.find((entry) => typeof entry !== 'string' && entry.entries.includes(key));
    const holder = typeof group === 'object' ? state.group(group.name) : state;
    state.run.revealed = holder;
    holder.open = true;
    holder.run.revealed = next;
    [inspected, state] = [inspectChild(inspected, isArray(value) ? Number(key) : key), next];
  }
  state.open = true;
}
