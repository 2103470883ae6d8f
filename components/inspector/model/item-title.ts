import { variantLabel } from '../../document/model/labels.js';
import { childOf } from '../../foundation/model/pointer.js';
import type { Place } from './place.js';

const namingKeys = ['name', 'title', 'label', 'identifier', '__identifier', 'id'];

/** What the card of a list item says: the item's own name where it has one, and its type. */
export function itemTitle({ declared, value, label, translation }: Place): { title: string; summary?: string } {
  const name = namingKeys.map((key) => childOf(value, key)).find((each) => typeof each === 'string' && each !== '');
  const union = declared.polymorphic;
  const variant = union?.variantOf(value);
  const type = childOf(value, 'type');
  return {
    title: (name as string | undefined) ?? label,
    summary:
      union && variant
        ? variantLabel(variant, union.variants, translation)
        : typeof type === 'string'
          ? type
          : undefined,
  };
}
