import type { Json } from '../../../core/model/json.js';
import { exactAt } from '../../../core/model/snapshot/long-integers.js';

export const NAMING_KEYS = ['name', 'title', 'label', 'identifier', '__identifier', 'id'];

/** The property that holds an item's name. A 64-bit id names it as a text does. A small number says no more than its index. */
export function nameKeyOf(item: Json | undefined): string | undefined {
  return NAMING_KEYS.find((key) => {
    const name = exactAt(item, key);
    return typeof name === 'bigint' || (typeof name === 'string' && name !== '');
  });
}

/** What cards, handles and the outliner call an item, if it has a name of its own. */
export function itemName(item: Json | undefined): string | undefined {
  const key = nameKeyOf(item);
  return key && String(exactAt(item, key));
}
