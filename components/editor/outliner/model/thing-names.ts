import { childOf } from '../../../core/model/pointer.js';
import { isObject } from '../../../core/model/json.js';
import type { Translation } from '../../../core/model/translation.js';
import { itemName, NAMING_KEYS } from '../../document/model/item-name.js';
import { labelOf, variantLabel } from '../../document/schema/labels.js';
import type { Branch } from './branch.js';
import type { TreeNode } from './tree-node.js';

export interface ThingNames {
  readonly name: string;
  /** Its type. For a thing that goes by its type, what tells it from the others. */
  readonly summary?: string;
}

export function namesOf({ branch, parent }: TreeNode, translation: Translation): ThingNames {
  const { key, value, declared } = branch;
  const [name, type] = [itemName(value), typeNameOf(branch, translation)];
  if (name !== undefined) return { name, summary: type === name ? undefined : type };
  if (typeof key === 'string') return { name: labelOf(key, declared, translation), summary: type };
  const id = childOf(value, 'id');
  const number = typeof id === 'number' ? String(id) : `[${key}]`;
  if (type) return { name: type, summary: number };
  return { name: parent?.path ? `${namesOf(parent, translation).name} ${number}` : number };
}

function typeNameOf({ declared, value }: Branch, translation: Translation): string | undefined {
  const union = declared.polymorphic;
  const variant = union?.variantOf(value);
  if (union && variant) return variantLabel(variant, union.variants, translation);
  return [childOf(value, 'class'), childOf(value, 'type')].find((each) => typeof each === 'string' && each) as
    string | undefined;
}

/** The property that a new name goes into. Nothing if the thing cannot be renamed. */
export function renamedKey(thing: Branch): string | undefined {
  const { value, node } = thing;
  if (!isObject(value) || thing.readOnly) return undefined;
  const key = NAMING_KEYS.find((each) =>
    value[each] === undefined
      ? node.child(each).types.includes('string') && node.keys.includes(each)
      : typeof value[each] === 'string',
  );
  if (key) return node.child(key).get('readOnly') === true || node.child(key).constants ? undefined : key;
  // A vector with a further property would lose its handle.
  const isFree = node.parts.length === 0 && typeof thing.key === 'number' && !thing.isBare && !('name' in value);
  return isFree ? 'name' : undefined;
}
