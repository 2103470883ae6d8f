import type { JsonSchema } from './json.js';

/** One member of an open set, such as the camera's actions. Each kind adds its own behaviour to this. */
export interface KitType<Kind extends string = string> {
  /** The set that it belongs to. */
  readonly kind: Kind;
  /** Its name, which data gives as `type`. */
  readonly type: string;
  /** The schema of its fields, less `type`. Its `title` and `description` show in the dropdown. */
  readonly schema?: JsonSchema;
  /** Its former names. Data that still has one of them runs as this type. */
  readonly replaces?: readonly string[];
}

/** Finds a type by kind and name. Put a user's types first, so that one can replace a built-in type. */
export function findType<Type extends KitType>(
  types: readonly KitType[],
  kind: Type['kind'],
  name: unknown,
): Type | undefined {
  return (types.find((each) => each.kind === kind && each.type === name) ??
    types.find((each) => each.kind === kind && each.replaces?.includes(name as string))) as Type | undefined;
}
