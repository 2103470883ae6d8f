// The order of an object's rows. It is worked out again only when keys come or go.
import { changedKeys } from '../../document/model/revision.js';
import type { SchemaNode } from '../../document/schema/schema-node.js';
import type { Json } from '../../../core/model/json.js';
import { keysOf, type InspectedValue } from './inspected-value.js';
import type { RowState } from './row-state.js';

/** Some rows in order: properties by their key, then groups. */
export interface Outline {
  readonly entries: readonly (string | Group)[];
  readonly states: readonly RowState[];
}

export interface Group extends Outline {
  readonly name: string;
  readonly entries: readonly string[];
}

interface Known {
  readonly node: SchemaNode;
  readonly value: Json | undefined;
  readonly only?: readonly (string | number)[];
  readonly outline: Outline;
}

const known = new WeakMap<RowState, Known>();

/** @param only The keys that a search has found. */
export function outlineOf(inspected: InspectedValue, state: RowState, only?: readonly (string | number)[]): Outline {
  const { node, value } = inspected;
  const last = known.get(state);
  const holds = last?.node === node && last.only === only && changedKeys(last.value, value) && !inspected.peers;
  const outline = holds ? last.outline : arrange(node, (only as string[] | undefined) ?? keysOf(inspected), state);
  known.set(state, { node, value, only, outline });
  return outline;
}

function arrange(node: SchemaNode, keys: readonly string[], state: RowState): Outline {
  const statesOf = (each: readonly string[]): RowState[] => each.map((key) => state.property(key));
  if (node.parts.length === 0) return { entries: keys, states: statesOf(keys) };
  const plain: string[] = [];
  const grouped = new Map<string, string[]>();
  for (const key of keys) {
    const name = node.child(key).present.text('x-group');
    if (name && !grouped.has(name)) grouped.set(name, []);
    (grouped.get(name ?? '') ?? plain).push(key);
  }
  const groups = [...grouped].map(([name, entries]) => ({ name, entries, states: statesOf(entries) }));
  return {
    entries: [...plain, ...groups],
    states: [...statesOf(plain), ...groups.map(({ name }) => state.group(name))],
  };
}
