import { variantLabel } from '../../document/schema/labels.js';
import { itemName } from '../../document/model/item-name.js';
import { childOf } from '../../../core/model/pointer.js';
import type { InspectedValue } from './inspected-value.js';

/** What the card of a list item says: the item's own name where it has one, and its type. */
export function itemTitle({ declared, value, label, translation }: InspectedValue): {
  title: string;
  summary?: string;
} {
  const union = declared.polymorphic;
  const variant = union?.variantOf(value);
  const type = childOf(value, 'type');
  return {
    title: itemName(value) ?? label,
    summary:
      union && variant
        ? variantLabel(variant, union.variants, translation)
        : typeof type === 'string'
          ? type
          : undefined,
  };
}
