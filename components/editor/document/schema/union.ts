import { isObject, type Json, type JsonObject } from '../../../core/model/json.js';
import type { SchemaNode } from './schema-node.js';
import type { UnionOf, VariantOf } from './union-members.js';

export { formerNames } from './union-members.js';

export type Union = UnionOf<SchemaNode>;
export type Variant = VariantOf<SchemaNode>;

/** The fields of a value that none of a union's types lists, such as an `id`. They belong to the thing, whatever its type. */
export function unlistedFields(types: readonly SchemaNode[], value: Json | undefined): JsonObject {
  const reached = new Set(types);
  for (const type of reached) for (const member of type.unions.flatMap(({ members }) => members)) reached.add(member);
  const listed = new Set([...reached].flatMap(({ keys, required }) => [...keys, ...required]));
  return Object.fromEntries(Object.entries(isObject(value) ? value : {}).filter(([key]) => !listed.has(key)));
}
