import { isObject, jsonEqual, type Json, type JsonObject } from '../../../core/model/json.js';
import { childOf } from '../../../core/model/pointer.js';
import { fitsType } from './json-type.js';
import type { LinkedSchema } from './link-schema.js';
import { SchemaNode } from './schema-node.js';

/** One type of a polymorphic field. */
export interface Variant {
  /** The value of the property that tells the types apart. */
  readonly tag: Json;
  readonly node: SchemaNode;
}

/** The members of a `oneOf` or `anyOf`, with those of any union directly inside it. */
export class Union {
  readonly members: readonly SchemaNode[];
  /** The members but null. */
  readonly forms: readonly SchemaNode[];
  readonly nullable: boolean;
  /** For a polymorphic field, the constant property by which its types differ. */
  readonly tagKey: string | undefined;
  readonly variants: readonly Variant[];
  /** The members as they were written, of which a `oneOf` lets a value match only one. */
  readonly #rivals: readonly SchemaNode[];

  constructor(schemas: readonly LinkedSchema[], exclusive: boolean) {
    const members = (this.members = schemas.flatMap(flattenMember));
    this.#rivals = exclusive ? schemas.map((schema) => SchemaNode.of(schema)) : [];
    const others = (this.forms = members.filter((member) => !isOnlyNull(member)));
    this.nullable = others.length < members.length;
    this.tagKey = findTagKey(others);
    this.variants = this.tagKey === undefined ? [] : variantsBy(this.tagKey, others);
  }

  /** The type that a value names. Where the tag is optional and left out, it is the only type that the value fits. */
  variantOf(value: Json | undefined): Variant | undefined {
    if (this.tagKey === undefined || !isObject(value)) return undefined;
    const tag = childOf(value, this.tagKey);
    const matches = this.variants.filter((each) =>
      tag === undefined ? each.node.accepts(value) : jsonEqual(each.tag, tag),
    );
    if (matches.length > 0) return matches.length === 1 ? matches[0] : undefined;
    return this.variants.find((each) => formerNames(each).includes(tag as Json));
  }

  /** The members that a value could be meant as, judged by its tag or its type alone. */
  candidatesFor(value: Json): readonly SchemaNode[] {
    if (this.tagKey === undefined || value === null) return this.members.filter((member) => mayBe(member, value));
    if (childOf(value, this.tagKey) === undefined) return this.members.filter((member) => member.accepts(value));
    const variant = this.variantOf(value);
    return variant ? [variant.node] : [];
  }

  /** The member that a value is, or is meant as although it has faults. */
  memberFor(value: Json): SchemaNode | undefined {
    const candidates = this.candidatesFor(value);
    return candidates.length > 1 ? candidates.find((member) => member.accepts(value)) : candidates[0];
  }

  /** Whether a value fits none of the members, or several where it must not. The one that it is meant as has its own faults. */
  mismatchOf(value: Json): 'none' | 'several' | undefined {
    const candidates = this.candidatesFor(value);
    if (candidates.length === 1) return undefined;
    if (!candidates.some((member) => member.accepts(value))) return 'none';
    return this.#rivals.filter((member) => member.accepts(value)).length > 1 ? 'several' : undefined;
  }
}

/** The fields of a value that none of a union's types lists, such as an `id`. They belong to the thing, whatever its type. */
export function unlistedFields(types: readonly SchemaNode[], value: Json | undefined): JsonObject {
  const reached = new Set(types);
  for (const type of reached) for (const member of type.unions.flatMap(({ members }) => members)) reached.add(member);
  const listed = new Set([...reached].flatMap(({ keys, required }) => [...keys, ...required]));
  return Object.fromEntries(Object.entries(isObject(value) ? value : {}).filter(([key]) => !listed.has(key)));
}

/** The tags that a type had before it was renamed. Data that still has one is read as this type. */
export function formerNames({ node }: Variant): readonly Json[] {
  return [node.get('x-replaces') ?? []].flat() as Json[];
}

function mayBe(member: SchemaNode, value: Json): boolean {
  const { constants, types } = member;
  if (constants) return constants.some((constant) => jsonEqual(constant, value));
  return !member.get('type') || types.some((type) => fitsType(value, type === 'integer' ? 'number' : type));
}

function isOnlyNull(member: SchemaNode): boolean {
  return jsonEqual(member.types, ['null']) || jsonEqual(member.constants, [null]);
}

function variantsBy(key: string, members: readonly SchemaNode[]): Variant[] {
  return members.flatMap((node) => (node.child(key).constants ?? []).map((tag) => ({ tag, node })));
}

function findTagKey(members: readonly SchemaNode[]): string | undefined {
  const isTag = (key: string): boolean => {
    const counts = members.map((member) => member.child(key).constants?.length ?? 0);
    const tags = variantsBy(key, members).map(({ tag }) => JSON.stringify(tag));
    // A lone member's enum is one of its fields, not a list of types.
    const constant = members.length === 1 ? counts[0] === 1 : !counts.includes(0);
    return constant && new Set(tags).size === tags.length;
  };
  return members[0]?.keys.find(isTag);
}

const knownUnions = /* @__PURE__ */ new WeakMap<LinkedSchema, readonly Union[]>();

export function unionsOf(part: LinkedSchema): readonly Union[] {
  const unions =
    knownUnions.get(part) ??
    [part.anyOf, part.oneOf].flatMap((members) => (members ? new Union(members, members === part.oneOf) : []));
  knownUnions.set(part, unions);
  return unions;
}

function flattenMember(schema: LinkedSchema): readonly SchemaNode[] {
  const node = SchemaNode.of(schema);
  const [inner] = node.unions;
  return inner && node.keys.length === 0 ? inner.members.map((member) => member.with(schema)) : [node];
}
