import { isArray, isObject, type Json, type JsonObject } from '../../foundation/model/json.js';
import { childOf } from '../../foundation/model/pointer.js';
import { numberRange } from './number-range.js';
import type { SchemaNode } from './schema-node.js';
import type { Union, Variant } from './union.js';

/** The value that a new field starts with: its `default`, else the plainest one that its schema allows. */
export function defaultOf(node: SchemaNode, building: readonly SchemaNode[] = []): Json {
  const given = node.get('default');
  if (given !== undefined) return given;
  const nullable = node.types.includes('null') || node.unions[0]?.nullable;
  // A required property of its own type would never end.
  return nullable || building.includes(node) ? null : blankOf(node, building);
}

/** Like {@link defaultOf}, but never null where there is a choice: for something that the user asked to add. */
export function blankOf(node: SchemaNode, building: readonly SchemaNode[] = []): Json {
  const given = node.get('default') ?? node.constants?.find((constant) => constant !== null);
  if (given !== undefined) return given;
  const member = node.unions[0]?.members.find((candidate) => !candidate.accepts(null));
  const chosen = member ? node.with(...member.parts) : node;
  if (chosen !== node) return blankOf(chosen, [...building, node]);

  const inside = [...building, node];
  switch (node.types.find((type) => type !== 'null')) {
    case 'object':
      return fillObject(node, {}, inside);
    case 'array': {
      const length = Math.max(
        node.number('minItems') ?? 0,
        (node.get('prefixItems') as Json[] | undefined)?.length ?? 0,
      );
      return Array.from({ length }, (_, index) => defaultOf(node.child(index), inside));
    }
    case 'integer':
    case 'number':
      return plainestNumber(node);
    case 'string':
      return '';
    case 'boolean':
      return false;
    default:
      return null;
  }
}

/** The item that "add" appends. With no schema to go by, it is like the last one. */
export function newItemOf(list: SchemaNode, items: Json | undefined): Json {
  const present = isArray(items) ? items : [];
  return blankOf(list.child(present.length)) ?? present.at(-1) ?? null;
}

/** A value of another type. Fields of the same name that are still valid stay, and the rest take their defaults. */
export function switchVariant(field: SchemaNode, union: Union, variant: Variant, old: Json | undefined): JsonObject {
  const node = field.with(...variant.node.parts);
  const kept = node.keys.flatMap((key) => {
    const value = childOf(isObject(old) ? old : {}, key);
    return value !== undefined && node.child(key).accepts(value) ? [[key, value] as const] : [];
  });
  const tag = { [union.tagKey ?? '']: variant.tag };
  return { ...tag, ...fillObject(node, Object.fromEntries(kept), [field]), ...tag };
}

function fillObject(node: SchemaNode, kept: JsonObject, building: readonly SchemaNode[]): JsonObject {
  const { required } = node;
  const entries = node.keys.flatMap((key) => {
    const child = node.child(key);
    if (Object.hasOwn(kept, key)) return [[key, kept[key]]];
    const recursive = building.some((outer) =>
      outer.parts.some((part) => part.properties && child.parts.includes(part)),
    );
    return required.includes(key) || (isExpected(child, required) && !recursive)
      ? [[key, defaultOf(child, building)]]
      : [];
  });
  return Object.fromEntries(entries);
}

/** A schema with no `required` at all is one that does not bother with it, so its plain fields are all wanted. */
function isExpected(property: SchemaNode, required: readonly string[]): boolean {
  if (property.get('default') !== undefined || property.get('const') !== undefined) return true;
  return required.length === 0 && property.types.length > 0;
}

function plainestNumber(node: SchemaNode): number {
  const { min = -Infinity, max = Infinity } = numberRange(node);
  if (min <= 0 && max >= 0) return 0;
  // Just past an exclusive 0, as for a scale, 1 is a better start than the least that is allowed.
  if (node.number('exclusiveMinimum') === 0 && max >= 1) return 1;
  return min > 0 ? min : max;
}
