// A list with `x-rows` holds named values, as Tiled's custom properties do: `[{ "name": "hp", "value": 3 }]`.
import { isArray } from '../../../core/model/json.js';
import { childOf } from '../../../core/model/pointer.js';
import { inspectChild, type InspectedValue } from './inspected-value.js';

/** The properties in which the items of a list have their label and their value. */
export function namedRowsOf(list: InspectedValue): { label: string; value: string } | undefined {
  const keys = isArray(list.value) ? list.node.get('x-rows') : undefined;
  const [label, value] = [childOf(keys, 'label'), childOf(keys, 'value')];
  return typeof label === 'string' && typeof value === 'string' ? { label, value } : undefined;
}

/**
 * An item, and its value under the item's name. An item with no name has no such value. The other selected lists
 * take part with their item of the same name, wherever that stands. Nothing if one of them has none.
 */
export function namedRowOf(
  list: InspectedValue,
  index: number,
): { item: InspectedValue; value?: InspectedValue } | undefined {
  const keys = namedRowsOf(list)!;
  const own = inspectChild({ ...list, peers: undefined }, index);
  const label = childOf(own.value, keys.label);
  const peers: InspectedValue[] = [];
  for (const peer of list.peers ?? []) {
    const found = isArray(peer.value) ? peer.value.findIndex((item) => childOf(item, keys.label) === label) : -1;
    if (found < 0) return undefined;
    peers.push(inspectChild(peer, found));
  }
  const item = list.peers ? { ...own, peers } : own;
  return {
    item,
    value: typeof label === 'string' ? { ...inspectChild(item, keys.value), label: label || '""' } : undefined,
  };
}
