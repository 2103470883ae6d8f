import { isArray, isObject, type Json, type JsonObject, type JsonSchema } from '../../foundation/model/json.js';
import type { KitType } from '../../foundation/model/kit-type.js';
import { valueAt } from '../../foundation/model/pointer.js';
import { namedFormats } from '../../formats/named.js';
import { FORBIDDEN, type LinkedSchema } from './link-schema.js';
import { toJsonSchema } from './standard-schema.js';

const sameValueKeywords = ['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'];
const schemaKeywords = new Set([
  ...sameValueKeywords,
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
]);
const schemaMapKeywords = new Set(['properties', 'patternProperties', 'dependentSchemas', 'dependencies']);
const droppedKeywords = /^(\$|definitions$|mounted$|shared$|builtIn$)/;

const isFormat = (schema: Json): boolean => Object.values(namedFormats).includes(schema as object);

/** Links schemas with one list of user's types. The same source always gives the same linked schema. */
export class SchemaLinker {
  readonly #linked = new Map<object, LinkedSchema>();
  readonly #types: readonly KitType[];

  constructor(types: readonly KitType[] = []) {
    this.#types = types;
  }

  /** Throws, naming the cause, if the schema cannot be used. */
  link(schema: JsonSchema): LinkedSchema {
    const linked = this.#linkRoot(schema);
    const checked = new Set<LinkedSchema>();
    for (const each of this.#linked.values()) checkNoLoop(each, [], checked);
    return linked;
  }

  #linkRoot(schema: JsonSchema): LinkedSchema {
    const root = toJsonSchema(schema) as Json;
    return this.#link(root, root);
  }

  #link(source: unknown, root: Json): LinkedSchema {
    if (typeof source === 'boolean') return source ? {} : FORBIDDEN;
    if (!isObject(source)) throw new TypeError(`A schema must be an object, not ${JSON.stringify(source)}.`);
    const known = this.#linked.get(source);
    if (known) return Object.assign(known, { shared: true });

    const linked: LinkedSchema = isFormat(source) ? { shared: true, builtIn: 'format' } : {};
    if (isFormat(root)) linked.builtIn ??= 'piece';
    this.#linked.set(source, linked);
    for (const [keyword, value] of Object.entries(source)) {
      if (value === undefined || droppedKeywords.test(keyword) || keyword === '__proto__') continue;
      linked[keyword] = this.#linkKeyword(keyword, value, root);
    }
    if (typeof source.$ref === 'string') {
      const format = Object.hasOwn(namedFormats, source.$ref) ? (namedFormats[source.$ref] as Json) : undefined;
      const target = this.#link(format ?? resolveReference(source.$ref, root), format ?? root);
      linked.allOf = [target, ...(linked.allOf ?? [])];
    }
    // Draft 7 writes a tuple as a list under `items`.
    if (Array.isArray(linked.items))
      Object.assign(linked, { prefixItems: linked.items, items: linked.additionalItems });
    delete linked.additionalItems;
    checkPatterns(source);
    this.#addUserTypes(linked);
    return linked;
  }

  #linkKeyword(keyword: string, value: Json, root: Json): unknown {
    if (/^(allOf|anyOf|oneOf|prefixItems|enum)$/.test(keyword) && !isArray(value)) {
      throw new TypeError(`"${keyword}" in a schema must be a list.`);
    }
    if (schemaKeywords.has(keyword)) {
      return isArray(value) ? value.map((item) => this.#link(item, root)) : this.#link(value, root);
    }
    if (!schemaMapKeywords.has(keyword)) return value;
    if (!isObject(value)) throw new TypeError(`"${keyword}" in a schema must be an object.`);
    const link = (item: Json): unknown => (keyword === 'dependencies' && isArray(item) ? item : this.#link(item, root));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, link(item)]));
  }

  /** A union marked `x-kind` is an open set. A user's type joins it, in place of any member of the same name. */
  #addUserTypes(union: LinkedSchema): void {
    // The shipped schemas admit any type by such a member. Here the types are known, and another is reported.
    if (union['x-kind']) union.anyOf = union.anyOf?.filter((member) => !member['x-user-type']);
    for (const { kind, type, replaces, schema = true } of this.#types) {
      if (kind !== union['x-kind']) continue;
      const tag: LinkedSchema = { type: 'object', properties: { type: { const: type } }, required: ['type'] };
      const others = (union.anyOf ?? []).filter((member) => member.properties?.type?.const !== type);
      union.anyOf = [...others, { ...tag, 'x-replaces': replaces, allOf: [this.#linkRoot(schema)] }];
    }
  }
}

function resolveReference(reference: string, root: Json): Json {
  const [address = '', fragment = ''] = reference.split('#');
  const resource = address ? findSchema(root, (schema) => isAddressOf(schema, address)) : root;
  if (resource === undefined) {
    const names = Object.keys(namedFormats).join(', ');
    throw new ReferenceError(`The $ref "${reference}" is not in this schema. Only local ones work, and ${names}.`);
  }
  const target = /^(\/|$)/.test(fragment)
    ? valueAt(resource, decodeURIComponent(fragment))
    : findSchema(resource, (schema) => schema.$anchor === fragment || schema.$id === `#${fragment}`);
  if (target === undefined) throw new ReferenceError(`The $ref "${reference}" points at nothing.`);
  return target;
}

function isAddressOf({ $id }: JsonObject, address: string): boolean {
  return typeof $id === 'string' && `/${$id.replace(/#$/, '')}`.endsWith(`/${address}`);
}

function findSchema(value: Json, matches: (schema: JsonObject) => boolean): Json | undefined {
  if (isObject(value) && matches(value)) return value;
  for (const child of typeof value === 'object' && value ? Object.values(value) : []) {
    const found = findSchema(child, matches);
    if (found) return found;
  }
  return undefined;
}

/** A broken pattern throws here, at loading, and not at some later edit. */
function checkPatterns({ pattern, patternProperties }: JsonObject): void {
  for (const source of [pattern, ...Object.keys(patternProperties ?? {})]) {
    if (typeof source === 'string') new RegExp(source, 'u');
  }
}

/** A schema that applies itself to the same value again would never finish validating. */
function checkNoLoop(schema: LinkedSchema, trail: readonly LinkedSchema[], checked: Set<LinkedSchema>): void {
  if (trail.includes(schema)) throw new ReferenceError('A $ref leads back to itself with no property or item between.');
  if (checked.has(schema)) return;
  for (const keyword in schema) {
    if (!sameValueKeywords.includes(keyword)) continue;
    for (const next of [schema[keyword] ?? []].flat()) checkNoLoop(next as LinkedSchema, [...trail, schema], checked);
  }
  checked.add(schema);
}
