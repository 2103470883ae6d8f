import { variantLabel } from '../../document/schema/labels.js';
import { exactAt } from '../../../core/model/snapshot/long-integers.js';
import { childOf } from '../../../core/model/pointer.js';
import type { InspectedValue } from './inspected-value.js';

const namingKeys = ['name', 'title', 'label', 'identifier', '__identifier', 'id'];

/** What the card of a list item says: the item's own name where it has one, and its type. */
export function itemTitle({ declared, value, label, translation }: InspectedValue): {
  title: string;
  summary?: string;
} {
  // A 64-bit id names its item as a text does. A small number says no more than the index in the label.
  const name = namingKeys
    .map((key) => exactAt(value, key))
    .find((each) => typeof each === 'bigint' || (typeof each === 'string' && each !== ''));
  const union = declared.polymorphic;
  const variant = union?.variantOf(value);
  const type = childOf(value, 'type');
  return {
    title: name === undefined ? label : String(name),
    summary:
      union && variant
        ? variantLabel(variant, union.variants, translation)
        : typeof type === 'string'
          ? type
          : undefined,
  };
}
